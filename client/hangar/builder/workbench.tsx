import { useMemo, useState } from 'react';
import type { Army, ArmyUnit } from '#shared/formats/army';
import { surveyArmy } from '#shared/skirmish/armies/editing/survey';
import { addUnit, removeUnit } from '#shared/skirmish/armies/editing/units';
import { mayJoin } from '#shared/skirmish/armies/factions';
import { contentFor } from '#shared/skirmish/armies/roster';
import { EditorBar } from '../editor-bar';
import { change, useCustomProfiles, useHangar } from '../store';
import { ArmyHeader } from './army-header';
import { type Building, BuildingContext } from './building';
import { Catalogue } from './catalogue/catalogue';
import type { Listing } from './catalogue/listings';
import { ProfilePane } from './catalogue/profile-pane';
import { ArmyList } from './list/army-list';
import { UnitPane } from './unit/unit-pane';

/** The catalogue, the list, and a pane for the unit or profile that was picked from either. */
export function Workbench({ id, army }: { id: string; army: Army }) {
  const [stock, custom] = [useHangar((state) => state.stock), useCustomProfiles()];
  const { profiles } = army;
  const content = useMemo(
    () => contentFor({ profiles: [...custom, ...(profiles ?? [])] }, stock),
    [custom, profiles, stock],
  );
  const survey = useMemo(() => surveyArmy(army, stock), [army, stock]);
  const [picked, setPicked] = useState(0);
  const [opened, setBrowsed] = useState<Listing | null>(null);
  // A removal or an undo may have taken away the last unit, or a profile that only this army held.
  const browsed = opened && content.profiles.has(opened.profile.id) ? opened : null;
  const place = Math.min(picked, army.units.length - 1);

  const building: Building = {
    army,
    survey,
    content,
    aces: [...stock.aces.values()].filter(({ pilot }) => mayJoin(pilot, army.faction)),
    edit: (edited, merge) => change(id, edited, merge),
    select(next) {
      setPicked(next);
      setBrowsed(null);
    },
    remove(gone) {
      change(id, removeUnit(army, gone));
      setPicked(gone < place ? place - 1 : place);
    },
  };

  function add(unit: ArmyUnit) {
    building.edit(addUnit(army, unit));
    building.select(army.units.length);
  }

  return (
    <BuildingContext value={building}>
      <div className="builder">
        <EditorBar id={id} />
        <ArmyHeader id={id} />
        <div className="builder-columns">
          <Catalogue browsed={browsed} onBrowse={setBrowsed} onAdd={add} />
          <ArmyList selected={browsed ? null : place} />
          {browsed ? <ProfilePane listing={browsed} onAdd={add} /> : <UnitPane place={place} />}
        </div>
      </div>
    </BuildingContext>
  );
}
