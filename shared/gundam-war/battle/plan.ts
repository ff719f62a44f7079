import type { CopyId } from '../../cards/copy';
import { sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import type { Area } from '../../formats/gundam-war/terms';
import { effectsOf } from '../asking';
import { isLethal } from '../field/destroying';
import { SPECIALS } from '../specials/all';
import { defenceOf, type Squad, squadsOf, type Standing, type Survey, valueOf } from '../standing';

interface Hit {
  id: CopyId;
  damage: number;
  destroys: boolean;
}

/** The Battle Damage that one squad deals. */
export interface Strike {
  seat: Seat;
  area: Area;
  /** It comes before the other squads'. */
  first: boolean;
  strength: number;
  hits: Hit[];
  /** What reaches the enemy Nation. */
  nation: number;
}

const isFallen = (unit: Standing, fallen: CopyId[]) => unit.laid.destroyed || fallen.includes(unit.id);

/** gwar.r-squad-strength */
export const strengthOf = (units: Standing[], fallen: CopyId[] = []): number =>
  sum(
    units.map((unit, place) =>
      unit.laid.rolled || isFallen(unit, fallen) ? 0 : Math.max(0, valueOf(unit.stats?.[place === 0 ? 0 : 1])),
    ),
  );

const may = (squad: Squad, what: 'strikesFirst' | 'overruns') =>
  effectsOf(squad).some((id) => SPECIALS[id].squad?.[what]);

/** gwar.r-damage-order */
function strikeOf(squad: Squad, first: boolean, fallen: CopyId[]): Strike {
  const { seat, area, attacking, units, opposed } = squad;
  const strength = strengthOf(units, fallen);
  let left = strength;
  const hits = opposed.flatMap((unit): Hit[] => {
    const [isReached, before] = [left > 0, unit.laid.damage ?? 0];
    const share = isFallen(unit, fallen) ? 0 : Math.min(left, Math.max(0, defenceOf(unit) - before));
    left -= share;
    if (!isReached || isFallen(unit, fallen) || unit.gains.some(({ gain }) => gain.immune === 'battle')) return [];
    // A Defence of * absorbs nothing, but any damage that passes it is too much for it.
    const damage = Math.max(1, share);
    return [{ id: unit.id, damage, destroys: isLethal(unit, before + damage) }];
  });
  const reachesNation = attacking && (opposed.length === 0 || may(squad, 'overruns'));
  return { seat, area, first, strength, hits, nation: reachesNation ? left : 0 };
}

/** What would happen if damage were dealt now. The table shows it, the bots weigh it, and the referee carries it out. */
export function planDamage(survey: Survey): Strike[] {
  const squads = squadsOf(survey);
  const early = squads.filter((squad) => may(squad, 'strikesFirst'));
  const first = early.map((squad) => strikeOf(squad, true, []));
  const fallen = first.flatMap(({ hits }) => hits.flatMap(({ id, destroys }) => (destroys ? id : [])));
  return [...first, ...squads.filter((squad) => !early.includes(squad)).map((squad) => strikeOf(squad, false, fallen))];
}
