import { scarsOf, sheetOf } from '#shared/campaign/sheets';
import { type Crew, factionOf, type Machine, type Mark, type Team, type War } from '#shared/campaign/war';
import type { Seat } from '#shared/engine/game';
import type { Limb, Part } from '#shared/skirmish/battle';
import { titleOfPilot } from '#shared/skirmish/characters/ranks';
import { PARTS } from '#shared/skirmish/damage/chart';

export const MARKS: Record<Mark, string> = {
  starved: 'No provisions: it cannot move',
  intel: 'Good Intel: one free move',
  halted: 'Halted by the enemy',
  fought: 'Has fought this turn',
  aided: 'Has had Aid',
};

export const rankOf = (war: War, seat: Seat, { pilot }: Crew): string =>
  pilot.rank ? `${titleOfPilot(pilot, factionOf(war, seat))} (${pilot.rank})` : 'No rank';

export function conditionOf(war: War, team: Team, unit: Machine) {
  const [sheet, { integrity, wounds }] = [sheetOf(war, team, unit), scarsOf(war, team, unit)];
  const criticals = [
    ...(Object.keys(PARTS) as Part[]).flatMap((part) =>
      wounds[part] > 0 ? `${PARTS[part].name} ${wounds[part]}` : [],
    ),
    ...Object.entries(unit.limbDamage).flatMap(([limb, lost]) =>
      lost > 0 ? `${PARTS[limb as Limb].name} Integrity −${lost}` : [],
    ),
  ];
  return { sheet, integrity, criticals };
}
