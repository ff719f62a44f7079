import { range, sum } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { HIGHEST_RANK, type Pilot } from '../../formats/army';
import { abilitiesOfKind } from '../abilities/all';
import { heroicsTaken, MOST_HEROIC } from './ranks';

export const EXP_FOR_A_RANK = 200;

/** heroic.exp: 500 for the first, and 100 more for each after it. */
export const expForLevel = (levelsBefore: number) => 500 + 100 * levelsBefore;

/** r.exp: the change is kept. */
function paying(price: number, pilot: Pilot): Pilot | Refusal {
  const { exp = 0 } = pilot;
  return exp < price ? refuse(`That takes ${price} EXP, and the pilot has ${exp}.`) : { ...pilot, exp: exp - price };
}

/** character.advance */
export function promoted(pilot: Pilot): Pilot | Refusal {
  const { rank = 0 } = pilot;
  return rank === HIGHEST_RANK
    ? refuse('There is no higher rank.')
    : paying(EXP_FOR_A_RANK, { ...pilot, rank: rank + 1 });
}

/** A higher level of something replaces the lower, and pays only for the levels between. */
export function madeHeroic(pilot: Pilot, id: string): Pilot | Refusal {
  const rule = lookUp(abilitiesOfKind('heroic', 'heroic-mod'), id, 'heroic trait or modification');
  if (isRefusal(rule)) return rule;
  if (!pilot.rank) return refuse('Only a Character can be heroic. Buy a rank first.');

  const kept = (pilot.heroics ?? []).filter((held) => held !== id && !rule.excludes?.includes(held));
  const raised = { ...pilot, heroics: [...kept, id] };
  const [before, after] = [heroicsTaken(pilot), heroicsTaken(raised)];
  if (after.levels <= before.levels) return refuse(`The pilot already has ${rule.name}.`);
  if (after.levels > MOST_HEROIC.levels || after.traits > MOST_HEROIC.traits || after.mods > MOST_HEROIC.mods) {
    const { traits, mods, levels } = MOST_HEROIC;
    return refuse(`A pilot has at most ${traits} heroic traits, ${mods} heroic modifications and ${levels} levels.`);
  }
  return paying(sum(range(after.levels).slice(before.levels).map(expForLevel)), raised);
}
