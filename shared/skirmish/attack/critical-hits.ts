import { range, rankedBy, unique } from '../../engine/collections';
import { present } from '../../engine/present';
import { chartOf, type ChartResult, PARTS } from '../damage/chart';
import { rollOnChart, sufferCritical } from '../damage/criticals';
import type { AttackFrame } from '../frames';
import { ask, whoSays } from '../hooks/ask';
import { react } from '../hooks/reactions';
import { spend } from '../hooks/uses';
import type { BattleState, Choice, Play } from '../play';
import { isFielded, nameOf, unitOf } from '../units';
import { outcomeOf } from './outcome';
import { aboutAttack } from './plan';

type Next = AttackFrame['at'] | 'done';

/** The end of r.sequence: each critical while the target survives, and then reactions such as splash. */
export function nextCritical(play: Play, frame: AttackFrame): Next {
  const about = aboutAttack(play.state, frame.plan);
  const { attacker, target, location } = about;
  while (frame.criticalsLeft > 0 && isFielded(target)) {
    frame.criticalsLeft--;
    // armour.critical
    if (location) sufferCritical(play, target, location, attacker);
    else {
      const picks = whoSays(play.state, attacker, 'picksCritical', {});
      frame.chartRolls = range(picks.length > 0 ? 2 : 1).map(() => rollOnChart(play, target, picks[0]));
      return 'pick-critical';
    }
  }
  react(play, ask(play.state, attacker, 'afterDamage', { ...about, damage: outcomeOf(frame).damage }));
  return 'done';
}

const nameOfResult = (state: BattleState, { plan }: AttackFrame, result: ChartResult) =>
  result === 'fatal' ? `${chartOf(state, { id: plan.target }).fatal}, which destroys it` : PARTS[result].name;

/** r.controlled-aim */
export function offerCriticals(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const results = rankedBy(unique(frame.chartRolls), (result) => Number(result === 'fatal'));
  return {
    seat: unitOf(state, frame.plan.attacker).seat,
    question: `Where does the critical strike ${nameOf(state, { id: frame.plan.target })}?`,
    routine: results[0] === 'fatal',
    options: results.map((result) => ({
      id: result,
      label: nameOfResult(state, frame, result),
      take() {
        frame.chartRolls = [result];
        return 'reroll-critical';
      },
    })),
  };
}

/** r.fortunate */
export function offerChartReroll(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const { attacker, target } = aboutAttack(state, frame.plan);
  const rolled = present(frame.chartRolls[0], 'a roll on the chart');
  const suffer = (play: Play, result: ChartResult) => {
    // The players may have taken the unit away since the roll.
    if (isFielded(target)) sufferCritical(play, target, result, attacker);
    return nextCritical(play, frame);
  };
  const keep = { id: 'keep', label: 'Keep it', take: (play: Play) => suffer(play, rolled) };
  const rerolls = ask(state, target, 'rerollsFate', { table: 'chart' }).map(({ source, value: use }) => ({
    id: 'reroll',
    label: `Roll again (${source})`,
    take(play: Play) {
      spend(target, use);
      return suffer(play, rollOnChart(play, target, source));
    },
  }));
  return {
    seat: target.seat,
    question: `The critical strikes ${nameOf(state, target)}’s ${nameOfResult(state, frame, rolled)}. Roll again?`,
    routine: rolled === 'fatal',
    options: rolled === 'fatal' ? [...rerolls, keep] : [keep, ...rerolls],
  };
}
