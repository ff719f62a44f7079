import type { HitLocation, Part, Unit } from '../battle';
import { type BattleState, note, type Play, rollDie } from '../play';
import { chartOf, type ChartResult, isFull, PARTS } from './chart';
import { destroy } from './destruction';

function shock(battle: BattleState, unit: Unit): void {
  if (unit.turn.checkedForCritical) return;
  unit.turn.checkedForCritical = true;
  battle.moraleDue.push({ unit: unit.id, cause: 'critical', about: unit.id });
}

export function wound(play: Play, unit: Unit, part: Part): void {
  play.state.lastEventfulRound = play.state.round;
  if (!isFull(unit.wounds, part)) play.emit({ type: 'wound', unit: unit.id, part, level: ++unit.wounds[part] });
  shock(play.state, unit);
}

/** `because` names the rule that called for the roll, if it is not the usual one. */
export function rollOnChart(play: Play, unit: Unit, because?: string): ChartResult {
  const { results, fatal } = chartOf(play.state, unit);
  const resultOf = (face: number) => results[face - 1] ?? 'fatal';
  const describe = (face: number) => {
    const part = resultOf(face);
    if (part === 'fatal') return `${fatal}, which destroys it`;
    return isFull(unit.wounds, part) ? `${PARTS[part].name}, already wrecked: roll again` : PARTS[part].name;
  };
  const part = resultOf(rollDie(play, unit, because ? `Damage Chart (${because})` : 'Damage Chart', describe));
  return isFull(unit.wounds, part) ? rollOnChart(play, unit, because) : part;
}

/** r.ma-critical */
function torsoGivesWay(play: Play, unit: Unit): boolean {
  if (play.state.terms.options.torsoCritical === 'kills') {
    note(play, unit, 'takes a critical in the Torso.');
    return true;
  }
  return rollDie(play, unit, 'Torso critical', (face) => (face === 6 ? 'it is destroyed' : 'the Torso holds')) === 6;
}

export function sufferCritical(play: Play, unit: Unit, part: ChartResult | HitLocation, attacker: Unit): void {
  if (part !== 'torso' && part !== 'fatal') wound(play, unit, part);
  else if (part === 'fatal' || torsoGivesWay(play, unit)) destroy(play, unit, { attacker });
  else shock(play.state, unit);
}
