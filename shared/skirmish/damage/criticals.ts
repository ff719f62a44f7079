import type { Part, Unit } from '../battle';
import { rollDie, type Play } from '../play';
import { isFielded } from '../units';
import { chartResult, isFull, PARTS } from './chart';
import { destroy } from './destruction';

export function wound(play: Play, unit: Unit, part: Part): void {
  play.state.lastEventfulRound = play.state.round;
  play.emit({ type: 'wound', unit: unit.id, part, level: ++unit.wounds[part] });
  if (unit.turn.checkedForCritical) return;
  unit.turn.checkedForCritical = true;
  play.state.moraleDue.push({ unit: unit.id, cause: 'critical' });
}

function rollOnChart(play: Play, unit: Unit): Part | 'torso' {
  const describe = (face: number) => {
    const part = chartResult(face);
    if (part === 'torso') return 'Torso, which destroys it';
    return isFull(unit.wounds, part) ? `${PARTS[part].name}, already wrecked: roll again` : PARTS[part].name;
  };
  const part = chartResult(rollDie(play, unit, 'Damage Chart', describe));
  return isFull(unit.wounds, part) ? rollOnChart(play, unit) : part;
}

export function rollCriticals(play: Play, unit: Unit, criticals: number, attacker: Unit): void {
  for (let left = criticals; left > 0 && isFielded(unit); left--) {
    const part = rollOnChart(play, unit);
    if (part === 'torso') destroy(play, unit, attacker);
    else wound(play, unit, part);
  }
}
