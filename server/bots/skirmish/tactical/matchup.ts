import { cachedByIdentity } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { RangedWeapon, Weapon } from '#shared/formats/weapon';
import { dropOn } from '#shared/skirmish/air/bombing';
import type { Cover } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { meleeReach } from '#shared/skirmish/melee/range';
import { shotAt } from '#shared/skirmish/shooting/aim';
import { planShot } from '#shared/skirmish/shooting/shoot';
import type { Terms } from '#shared/skirmish/terms';
import { memo, type Memo } from '#shared/engine/memo';
import { exchangeOf } from '../greedy/duel';
import { kindOf } from '../greedy/judge';
import type { Fighter } from './fighter';
import { harmOf, harmOfBlow } from './harm';

/** Inches. Stock ranges are multiples of this, so one ruling serves for every shot in a band. */
const BAND = 3;
const COVERS: Cover[] = ['unobstructed', 'in-cover', 'obstructed'];
const FAR_OFF = 100;

/** The chance that a unit which could be given an Order is. */
export const ORDERED = 0.5;

export interface Line {
  cover: Cover;
  gap: number;
  faced: boolean;
}

/** What one fighter's attacks on another are worth, in points. The two are set apart, so it holds as they move. */
export interface Matchup {
  shot(weapon: RangedWeapon, line: Line): number;
  charge(inHand: string | null, faced: boolean): number;
  bomb(load: Weapon): number;
  reach: number;
}

function matchUp(
  { terms, sides, conditions }: Battle,
  { model, ordered }: Fighter,
  { model: defender }: Fighter,
): Matchup {
  // A matchup outlives its battle, so it knows no more of that than is in its key, and not the round.
  const ring: Battle = {
    ...{ terms, sides, conditions, units: [], damagedPieces: {}, coverCalls: [], result: null },
    ...{ turnOrder: [], round: 1, seat: model.seat, active: null, roundsRolled: null, lastEventfulRound: 0 },
  };
  const [byLine, byKind, charges] = [memo<Memo<number, number>, RangedWeapon>(), memo<number>(), memo<number>()];
  const likely = (worthFor: (attacker: Unit) => number) =>
    ordered ? ORDERED * worthFor(ordered) + (1 - ORDERED) * worthFor(model) : worthFor(model);

  function worthOfShot(attacker: Unit, weapon: RangedWeapon, { cover, gap, faced }: Line): number {
    const target = { ...defender, pose: { x: 0, y: 0, z: FAR_OFF, facing: faced ? 180 : 0 } };
    const battle = { ...ring, units: [attacker, target] };
    const seen = { target, distance: gap, cover, inArc: true, hidden: 0.5, reasons: [] };
    const shot = shotAt(battle, attacker, weapon, seen);
    if (isRefusal(shot)) return 0;
    return byKind(`${kindOf(shot)} ${attacker === model}`, () => {
      const plan = planShot(battle, shot);
      return isRefusal(plan) ? 0 : harmOf(battle, plan);
    });
  }

  function worthOfBombs(attacker: Unit, load: Weapon): number {
    const battle = { ...ring, units: [attacker, defender] };
    return harmOf(battle, dropOn(battle, attacker, load, defender, []));
  }

  function worthOfCharge(attacker: Unit, faced: boolean): number {
    const { dealt, taken } = exchangeOf(ring, attacker, defender, faced ? 'front' : 'flank', harmOfBlow);
    return dealt - taken;
  }

  return {
    shot(weapon, { cover, gap, faced }) {
      const band = Math.floor(gap / BAND);
      const key = (band * COVERS.length + COVERS.indexOf(cover)) * 2 + Number(faced);
      return byLine(weapon, () => memo())(key, () =>
        likely((attacker) => worthOfShot(attacker, weapon, { cover, faced, gap: (band + 0.5) * BAND })),
      );
    },
    charge: (inHand, faced) =>
      charges(`${inHand} ${faced}`, () => likely((attacker) => worthOfCharge({ ...attacker, inHand }, faced))),
    bomb: (load) => byKind(load.id, () => likely((attacker) => worthOfBombs(attacker, load))),
    reach: meleeReach(ring, model, defender),
  };
}

const matchupsUnder = cachedByIdentity<Terms, Memo<Matchup>>(() => memo(3000));

export const matchupOf = (battle: Battle, attacker: Fighter, defender: Fighter): Matchup =>
  matchupsUnder(battle.terms)(attacker.condition + defender.condition, () => matchUp(battle, attacker, defender));
