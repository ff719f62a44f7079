import { D6, expected } from '../../engine/chance';
import { sum } from '../../engine/collections';
import type { Battle, Unit } from '../battle';
import { destroy } from '../damage/destruction';
import { anySays, whoSays } from '../hooks/ask';
import { commandersOf } from '../orders/command';
import { note, roll, type BattleState, type MoraleCause, type Play } from '../play';
import { hasSight } from '../sight/sight';
import { enemiesOf, fielded, isFielded, nameOf, sheetOf, unitOf } from '../units';
import { canRally, falter, rally } from './states';
import { isExhausted } from './tracks';

const TO_PASS = 12;

const CAUSES: Record<MoraleCause, string> = {
  terror: 'a terrifying enemy',
  'friend-lost': 'a friend destroyed',
  critical: 'a critical',
  'last-integrity': 'last Integrity',
  'half-force': 'half the force lost',
  kill: 'a kill',
};

/** r.morale-commander */
function excuseFrom(battle: Battle, unit: Unit): string | undefined {
  const [rule] = whoSays(battle, unit, 'passesMorale', {});
  if (rule || sheetOf(battle, unit).commander) return rule;
  const commander = commandersOf(battle, unit.seat).find((other) => hasSight(battle, unit, other));
  return commander && `${nameOf(battle, commander)} is in Sight`;
}

function passes(play: Play, unit: Unit, cause: MoraleCause): boolean {
  const excuse = excuseFrom(play.state, unit);
  if (excuse) {
    note(play, unit, `passes a Morale Check (${CAUSES[cause]}): ${excuse}.`);
    return true;
  }
  const isPass = (faces: number[]) => sum(faces) > 2 && sum(faces) + unit.integrity >= TO_PASS;
  const rolled = roll(play, unit, `Morale (${CAUSES[cause]})`, 2, (faces) => {
    const working = `${sum(faces)} + ${unit.integrity} Integrity, needing ${TO_PASS}`;
    return {
      marks: faces.map(() => (isPass(faces) ? 'pass' : 'fail')),
      odds: expected(D6, (first) => expected(D6, (second) => Number(isPass([first, second])))),
      outcome: sum(faces) === 2 ? 'a double 1 fails' : `${isPass(faces) ? 'passes' : 'fails'} (${working})`,
    };
  });
  return isPass(rolled);
}

function check(play: Play, unit: Unit, cause: MoraleCause): void {
  // A kill can only raise morale, so with nothing to regain no dice are spent on it.
  if (!isFielded(unit) || (cause === 'kill' && !canRally(unit))) return;
  if (passes(play, unit, cause)) rally(play, unit);
  else if (cause !== 'kill') falter(play, unit);
}

/** r.terrifying */
function noticeTerrors(battle: BattleState): void {
  for (const terror of fielded(battle).filter((unit) => anySays(battle, unit, 'causesDread', {}))) {
    for (const unit of enemiesOf(battle, terror)) {
      const immune = unit.dreaded.includes(terror.id) || anySays(battle, unit, 'ignoresDread', {});
      if (immune || !hasSight(battle, unit, terror)) continue;
      unit.dreaded.push(terror.id);
      battle.moraleDue.push({ unit: unit.id, cause: 'terror' });
    }
  }
}

/** What the pilots make of all that has happened, once an action or a fight is over. */
export function settlePilots(play: Play): void {
  const battle = play.state;
  // pilot.health-out
  for (const unit of fielded(battle)) if (isExhausted(unit.health)) destroy(play, unit);
  noticeTerrors(battle);
  for (const { unit, cause } of battle.moraleDue.splice(0)) check(play, unitOf(battle, unit), cause);
}
