import { useMemo } from 'react';
import { useLocation } from 'wouter';
import { isRefusal } from '#shared/engine/refusal';
import { trialOf } from '#shared/skirmish/armies/design-trial';
import { copiedAsDesign, DESIGNED_TYPES } from '#shared/skirmish/armies/designing';
import { Failure } from '../../ui/states';
import { pathOf } from '../files';
import { Options } from '../preview/options';
import { StatCard } from '../preview/stat-card';
import { Turntable } from '../preview/turntable';
import { useContent } from '../preview/use-content';
import { create } from '../store';
import { BuildArmy } from './build-army';
import { freshDesignId } from './design-id';
import type { Editing } from './edit';
import { Kit } from './kit';
import { Verdict } from './verdict';

/** One profile of many. Its figures stand as they came, and only its miniature can be changed. */
export function ProfileView({ profile, edit }: Editing) {
  const [, go] = useLocation();
  const content = useContent();
  const trial = useMemo(() => trialOf(profile, content), [profile, content]);
  if (isRefusal(trial)) return <Failure message={`${profile.name} cannot be fielded. ${trial.refused}`} />;

  function copy() {
    const file = copiedAsDesign(profile, freshDesignId(), content.weapons);
    go(pathOf({ id: create(file), file }));
  }
  return (
    <div className="profile-view">
      <div className="card stack">
        <StatCard sheet={trial.sheet} />
        <Options profile={profile} spare={trial.spare} />
        <Verdict trial={trial} />
        <div className="row">
          {profile.type === 'swarm' ? (
            <p className="quiet">It joins an army with the unit that launches it.</p>
          ) : (
            <BuildArmy army={trial.army} />
          )}
          {DESIGNED_TYPES.includes(profile.type) && (
            <button type="button" onClick={copy}>
              Copy as a new design
            </button>
          )}
        </div>
      </div>
      <div className="stack">
        <Turntable sheet={trial.sheet} />
        <Kit profile={profile} edit={edit} />
      </div>
    </div>
  );
}
