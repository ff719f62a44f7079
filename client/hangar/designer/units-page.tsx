import { useState } from 'react';
import { describeIssues } from '#shared/formats/issues';
import { type Profile, profileSchema, type Units } from '#shared/formats/profile';
import { isUnits } from '#shared/protocol/hangar';
import { DeadEnd } from '../../ui/dead-end';
import { Failure } from '../../ui/states';
import { EditorBar } from '../editor-bar';
import { titleOf } from '../files';
import { HangarPage } from '../hangar-page';
import { designOf } from '../kinds';
import { change, useHangar } from '../store';
import { DesignEditor } from './design-editor';
import './designer.css';
import { ProfileList } from './profile-list';
import { ProfileView } from './profile-view';

function UnitsEditor({ id, file }: { id: string; file: Units }) {
  const [pickedId, setPickedId] = useState<string>();
  const [fault, setFault] = useState<string | null>(null);
  const profiles = file.units.toSorted((a, b) => a.name.localeCompare(b.name));
  const profile = profiles.find((each) => each.id === pickedId) ?? profiles[0];
  if (!profile) return <p className="quiet">This file holds no profiles.</p>;

  function edit(edited: Profile, merge?: string) {
    const { data, error } = profileSchema.safeParse(edited);
    setFault(error ? `That change was not made: ${describeIssues(error)}` : null);
    if (data) change(id, { ...file, units: file.units.map((each) => (each === profile ? data : each)) }, merge);
  }
  return (
    <>
      <Failure message={fault} />
      {designOf(file) ? (
        <DesignEditor profile={profile} edit={edit} />
      ) : (
        <div className="profile-browser">
          <ProfileList profiles={profiles} picked={profile} onPick={(each) => setPickedId(each.id)} />
          <ProfileView profile={profile} edit={edit} />
        </div>
      )}
    </>
  );
}

export default function UnitsPage({ id }: { id: string }) {
  const file = useHangar(({ items }) => items.find((item) => item.id === id)?.file);
  const units = file && isUnits(file) ? file : undefined;
  return (
    <HangarPage title={units ? titleOf(units) : 'Unit designer'} wide>
      <EditorBar id={id} />
      {units ? (
        <UnitsEditor key={id} id={id} file={units} />
      ) : (
        <DeadEnd message="Your hangar has no design at this address." wayOn="/hangar" />
      )}
    </HangarPage>
  );
}
