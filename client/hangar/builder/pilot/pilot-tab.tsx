import { range } from '#shared/engine/collections';
import { HIGHEST_RANK, type Pilot } from '#shared/formats/army';
import { patched } from '#shared/formats/patched';
import { ORDINARY_PILOT } from '#shared/skirmish/armies/editing/units';
import { rankPoints, titleOfPilot } from '#shared/skirmish/characters/ranks';
import { signed } from '#shared/skirmish/figures';
import { Pick } from '../../../ui/fields';
import { type Editing, useBuilding } from '../building';
import { OptionalName } from '../live-fields';
import { AcePicker } from './ace-picker';
import { Experience } from './experience';
import { PilotPicks } from './pilot-picks';
import { Transfer } from './transfer';

export function PilotTab({ place, unit: { pilot }, sheet, change }: Editing) {
  const { faction } = useBuilding().army;
  const changePilot = (changes: Partial<Pilot>, merge?: string) => change({ pilot: patched(pilot, changes) }, merge);
  const titleAt = (rank?: number, service = pilot.service) => titleOfPilot({ traits: [], rank, service }, faction);
  const ranks = range(HIGHEST_RANK).map((below) => below + 1);
  const hasServices = ranks.some((rank) => titleAt(rank, 'ground') !== titleAt(rank, 'space'));
  const hasPicks = [pilot.traits, pilot.mods, pilot.heroics].some((ids) => ids?.length);

  return (
    <>
      <div className="field-row">
        <OptionalName label="Pilot name" value={pilot.name} onChange={(name) => changePilot({ name }, 'pilot')} />
        <Pick<number | undefined>
          label="Rank"
          options={[
            ['None', undefined],
            ...ranks.map((rank) => [`${rank} (${signed(rankPoints(rank))}) ${titleAt(rank)}`, rank] as const),
          ]}
          value={pilot.rank}
          onChange={(rank) => changePilot({ rank })}
        />
      </div>
      {pilot.rank ? (
        <div className="field-row">
          <OptionalName
            label="Own title"
            value={pilot.title}
            placeholder={titleAt(pilot.rank)}
            onChange={(title) => changePilot({ title }, 'title')}
          />
          {hasServices && (
            <Pick<Pilot['service']>
              label="Service"
              options={[
                ['Ground', 'ground'],
                ['Space', 'space'],
              ]}
              value={pilot.service ?? 'ground'}
              onChange={(service) => changePilot({ service })}
            />
          )}
        </div>
      ) : (
        <p className="small quiet">
          An ordinary pilot is free. A rank makes a Character, with traits, modifications and heroic levels.
        </p>
      )}
      {(pilot.rank || hasPicks) && <PilotPicks pilot={pilot} sheet={sheet} onChange={changePilot} />}
      {pilot.rank && <Experience pilot={pilot} onChange={(next, merge) => change({ pilot: next }, merge)} />}
      {pilot.rank && <Transfer place={place} />}
      <AcePicker pilot={pilot} onPick={(ace) => change({ pilot: ace })} />
      {(pilot.rank || hasPicks || pilot.faction) && (
        <button onClick={() => change({ pilot: ORDINARY_PILOT })}>Replace with an ordinary pilot</button>
      )}
    </>
  );
}
