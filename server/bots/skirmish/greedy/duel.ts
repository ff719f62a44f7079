import { cachedByIdentity } from '#shared/engine/collections';
import type { Weapon } from '#shared/formats/weapon';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { armsAgainst, countsAsEquipped, isHarmless } from '#shared/skirmish/melee/arms';
import { type Blow, blowsWith, type Stance } from '#shared/skirmish/melee/blows';
import { meleeReach } from '#shared/skirmish/melee/range';
import type { Terms } from '#shared/skirmish/terms';
import { freshTurn } from '#shared/skirmish/turn/budget';
import { unitOf } from '#shared/skirmish/units';
import { memo, type Memo } from '#shared/engine/memo';
import { worthOfOdds } from './worth';

/** Rough chances of striking first between fighters who are equally ready. */
const FIRST_BLOW = { charging: 0.85, level: 0.5 };

interface WeighedBlow {
  worth: number;
  kill: number;
  equipped: boolean;
}

/** What a blow is worth, in points. */
export type Valuer = (battle: Battle, blow: Blow) => number;

const byOdds: Valuer = (battle, { attack, odds }) => worthOfOdds(battle, unitOf(battle, attack.target), odds());

const blowsUnder = cachedByIdentity<Terms, Memo<Memo<WeighedBlow>, Valuer>>(() => memo());

/** The best blow of one unit at another. The two are set apart from the table, so the answer holds as they move. */
export function bestBlow(
  battle: Battle,
  unit: Unit,
  foe: Unit,
  stance: Stance,
  weapon?: Weapon,
  valuer = byOdds,
): WeighedBlow {
  const placed = (fighter: Unit, z: number, facing: number) => ({
    ...fighter,
    pose: { x: 0, y: 0, z, facing },
    turret: 0,
    drift: null,
    turn: freshTurn(),
  });
  const striker = placed(unit, 0, 0);
  const struck = placed(foe, meleeReach(battle, unit, foe), stance.charge === 'flank' ? 0 : 180);
  const key = JSON.stringify([
    striker,
    struck,
    battle.sides.map(({ effects }) => effects),
    battle.round,
    stance,
    weapon?.id,
  ]);

  const known = blowsUnder(battle.terms)(valuer, () => memo(2000));
  return known(key, () => {
    const ring = { ...battle, units: [striker, struck] };
    const arms = weapon ? [weapon] : armsAgainst(ring, striker, struck);
    const equipped = arms.some((arm) => countsAsEquipped(ring, striker, arm));
    const [best] = blowsWith(ring, striker, struck, arms, stance);
    if (!best || isHarmless(ring, striker, best.attack.weapon, struck)) return { worth: 0, kill: 0, equipped };
    return { worth: valuer(ring, best), kill: best.odds().kill, equipped };
  });
}

export interface Exchange {
  dealt: number;
  taken: number;
  /** The chance of destroying the foe. */
  kill: number;
}

/** Whoever is destroyed first never strikes back. */
export function exchangeOf(battle: Battle, unit: Unit, foe: Unit, charge: Stance['charge'], valuer = byOdds): Exchange {
  const ours = bestBlow(battle, unit, foe, { charge, piercing: false }, undefined, valuer);
  const theirs = bestBlow(battle, foe, unit, { charge: null, piercing: false }, undefined, valuer);
  const evenly = charge ? FIRST_BLOW.charging : FIRST_BLOW.level;
  const first = ours.equipped === theirs.equipped ? evenly : Number(ours.equipped);
  const strikes = 1 - (1 - first) * theirs.kill;
  return { dealt: ours.worth * strikes, taken: theirs.worth * (1 - first * ours.kill), kill: ours.kill * strikes };
}

/** What a fight should gain, less what it should cost. */
export function worthOfFight(battle: Battle, unit: Unit, foe: Unit, charge: Stance['charge']): number {
  const { dealt, taken } = exchangeOf(battle, unit, foe, charge);
  return dealt - taken;
}
