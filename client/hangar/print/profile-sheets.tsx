import { useMemo } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import type { Units } from '#shared/formats/profile';
import { trialOf } from '#shared/skirmish/armies/design-trial';
import { titleOf } from '../files';
import { Options } from '../preview/options';
import { useContent } from '../preview/use-content';
import { Key } from './key';
import { PaperSheet } from './paper-sheet';

/** A design, or each profile of an import, with all that it can carry. */
export function ProfileSheets({ file }: { file: Units }) {
  const content = useContent();
  const tried = useMemo(
    () => file.units.map((profile) => ({ profile, trial: trialOf(profile, content) })),
    [file, content],
  );
  return (
    <>
      <header>
        <h2>{titleOf(file)}</h2>
      </header>
      {tried.map(({ profile, trial }, place) =>
        isRefusal(trial) ? (
          <p key={place}>
            {profile.name} cannot be printed. {trial.refused}
          </p>
        ) : (
          <PaperSheet key={place} sheet={trial.sheet}>
            <Options profile={profile} spare={trial.spare} />
            {trial.problems.length > 0 && (
              <p>
                <b>Not legal.</b> {trial.problems.join(' ')}
              </p>
            )}
          </PaperSheet>
        ),
      )}
      <Key sheets={tried.flatMap(({ trial }) => (isRefusal(trial) ? [] : trial.sheet))} />
    </>
  );
}
