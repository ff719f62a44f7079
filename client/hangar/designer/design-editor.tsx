import { useMemo, useRef } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import { trialOf } from '#shared/skirmish/armies/design-trial';
import { Failure } from '../../ui/states';
import { Figures } from '../preview/figures';
import { Options } from '../preview/options';
import { Turntable } from '../preview/turntable';
import { useContent } from '../preview/use-content';
import { Abilities } from './abilities';
import { Bill } from './bill';
import { BuildArmy } from './build-army';
import type { Editing } from './edit';
import { Frame } from './frame';
import { Identity } from './identity';
import { Kit } from './kit';
import { Verdict } from './verdict';
import { Weapons } from './weapons';

/** The creation guide, step by step, beside the unit as it stands. */
export function DesignEditor(editing: Editing) {
  const { profile } = editing;
  const content = useContent();
  const trial = useMemo(() => trialOf(profile, content), [profile, content]);
  const form = useRef<HTMLFormElement>(null);
  return (
    <div className="designer">
      <form ref={form} className="stack" noValidate onSubmit={(event) => event.preventDefault()}>
        <Identity {...editing} />
        <Frame {...editing} />
        <Weapons {...editing} />
        <Abilities {...editing} />
        <Kit {...editing} />
      </form>
      <aside className="card stack" aria-label="The unit as it stands">
        {isRefusal(trial) ? (
          <Failure message={trial.refused} />
        ) : (
          <>
            <Turntable sheet={trial.sheet} />
            <Figures sheet={trial.sheet} />
            <div className="row">
              <output className="grow total" aria-label="Total">
                {trial.sheet.points} points
              </output>
              <BuildArmy army={trial.army} isReady={() => form.current?.reportValidity() ?? true} />
            </div>
            <div className="stack scrolling" role="group" aria-label="Problems and points" tabIndex={0}>
              <Verdict trial={trial} />
              <Bill trial={trial} />
              <Options profile={profile} spare={trial.spare} />
            </div>
          </>
        )}
      </aside>
    </div>
  );
}
