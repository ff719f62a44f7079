import { sum } from '#shared/engine/collections';
import { awardsTo, type Fought, isPilotLost } from '#shared/skirmish/characters/experience';
import { sheetOf } from '#shared/skirmish/units';

/** What a side's Characters have earned, for their players to spend in the hangar. */
export function ExperienceList({ fought, seat }: { fought: Fought; seat: number }) {
  const { last } = fought;
  const characters = last.units.filter((unit) => unit.seat === seat && sheetOf(last, unit).pilot.rank);
  return characters.map((unit) => {
    const [{ name, pilot }, awards] = [sheetOf(last, unit), awardsTo(fought, unit)];
    return (
      <p key={unit.id} className="small">
        <bdi>{pilot.name ?? `${name}’s pilot`}</bdi>{' '}
        {isPilotLost(unit) ? 'was lost.' : `earned ${sum(awards.map(({ exp }) => exp))} EXP.`}{' '}
        <span className="quiet">{awards.map((award) => `${award.for}: ${award.exp}`).join(' · ')}</span>
      </p>
    );
  });
}
