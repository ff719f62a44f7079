import { D6, expected } from '#shared/engine/chance';
import { rankedBy, sum } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Battle, Effect, Unit } from '#shared/skirmish/battle';
import { anySays } from '#shared/skirmish/hooks/ask';
import type { Consequence } from '#shared/skirmish/hooks/consequence';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { areEnemies, fieldedBy, gapBetween, sheetOf, unitOf } from '#shared/skirmish/units';
import { fullyReloaded } from './imagine';
import type { Judge } from './judge';
import { fearsOf, nearestEnemies, promiseAmong } from './outlook';
import { harmFor, worthOfDamage } from './worth';

/** Shares of a unit's points. One that returns starts far from the fight. */
const SHARE = { returned: 0.7, infiltrated: 0.35, morale: { steady: 0, wavering: 0.05, routed: 0.4 } };

/** The part of a unit's promise that falls in a single turn. */
const ONE_TURN = 0.65;
const ENEMIES_MINDED = 3;
const FRONT_LINE = 8;
const D3_ON_AVERAGE = 2;

/** The units of a side that are nearest the enemy; in a large battle, the rest are passed over. */
export function frontLine(battle: Battle, seat: Seat): Unit[] {
  const gap = (unit: Unit) => sum(nearestEnemies(battle, unit, 1).map((enemy) => gapBetween(battle, unit, enemy)));
  return rankedBy(fieldedBy(battle, seat), (unit) => -gap(unit)).slice(0, FRONT_LINE);
}

/** How the coming turn looks for a unit, whether it spends it attacking or on something that a rule offers. */
function fortunesOf(judge: Judge, unit: Unit): number {
  const enemies = nearestEnemies(judge.battle, unit, ENEMIES_MINDED);
  const offered = offersTo(judge.battle, unit)
    .filter(({ action }) => action.reach === undefined)
    .flatMap(({ action }) => action.consequences(unit, unit))
    .map((consequence) => (consequence.type === 'repair' ? worthOfRepair(judge.battle, unit, consequence.amount) : 0));
  const hopes = Math.max(ONE_TURN * promiseAmong(judge, unit, enemies), ...offered);
  return (anySays(judge.battle, unit, 'losesTurn', {}) ? 0 : hopes) - fearsOf(judge, unit, enemies);
}

/** A change is weighed by trying it, so that no ability or Order has to be known by name. */
function worthOfChange(judge: Judge, unit: Unit, change: Partial<Unit>): number {
  const fortunes = (each: Unit) => judge.fortunesOf?.(each) ?? fortunesOf(judge, each);
  const benefit = fortunes({ ...unit, ...change }) - fortunes(unit);
  return areEnemies(judge.battle, judge.battle, unit) ? -benefit : benefit;
}

function worthOfEffect(judge: Judge, unit: Unit, effect: Effect): number {
  if (unit.effects.some(({ id }) => id === effect.id)) return 0;
  return worthOfChange(judge, unit, { effects: [...unit.effects, effect] });
}

function worthOfRepair(battle: Battle, unit: Unit, amount: number): number {
  const integrity = Math.min(unit.integrity + amount, sheetOf(battle, unit).integrity);
  return worthOfDamage(battle, { ...unit, integrity }, integrity - unit.integrity);
}

function worthOf(judge: Judge, consequence: Consequence): number {
  const { battle } = judge;

  if (consequence.type === 'side-effect') {
    return sum(frontLine(battle, consequence.seat).map((unit) => worthOfEffect(judge, unit, consequence.effect)));
  }

  const unit = unitOf(battle, consequence.unit);
  const { points } = sheetOf(battle, unit);
  switch (consequence.type) {
    case 'test': {
      const { needs, pass, fail } = consequence;
      const passing = expected(D6, (face) => Number(face >= needs));
      return (
        passing * worthOfConsequences(judge, pass.consequences) +
        (1 - passing) * worthOfConsequences(judge, fail.consequences)
      );
    }
    case 'effect':
      return worthOfEffect(judge, unit, consequence.effect);
    case 'effect-for-d3':
      return D3_ON_AVERAGE * worthOfEffect(judge, unit, { id: consequence.id, until: 'ended' });
    case 'rout':
      return harmFor(battle, battle, unit, points * (SHARE.morale.routed - SHARE.morale[unit.morale]));
    case 'reload-all':
      return worthOfChange(judge, unit, fullyReloaded(unit));
    case 'damage':
      return harmFor(battle, battle, unit, worthOfDamage(battle, unit, consequence.amount));
    case 'repair':
      return worthOfRepair(battle, unit, consequence.amount);
    case 'steady':
      return points * SHARE.morale[unit.morale];
    case 'return':
      return points * SHARE.returned;
    case 'infiltrate':
      return points * SHARE.infiltrated;
    case 'withdraw':
      return -points;
    case 'grant':
    case 'spend':
    case 'splash':
    case 'burn':
    case 'reserve':
    case 'mind':
    case 'end-effect':
    case 'spend-weapon':
      return 0;
  }
}

/** What an Order or an ability would do for the side whose turn it is, in points. */
export const worthOfConsequences = (judge: Judge, consequences: Consequence[]): number =>
  sum(consequences.map((consequence) => worthOf(judge, consequence)));
