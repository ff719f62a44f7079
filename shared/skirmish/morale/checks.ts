import { D6, expected } from '../../engine/chance';
import { sum, unique } from '../../engine/collections';
import type { Battle, Unit } from '../battle';
import { destroy } from '../damage/destruction';
import { anySays, whoSays } from '../hooks/ask';
import { commandersOf } from '../orders/command-points';
import { type BattleState, type MoraleCause, note, type Play, roll } from '../play';
import { hasSight } from '../sight/sight';
import { seatsOfTeam, teamOf } from '../teams';
import type { UnitId } from '../terms';
import { typeOf } from '../types/all';
import { enemiesOf, fielded, isFielded, nameOf, sheetOf, unitOf } from '../units';
import { groupOf, moraleIntegrity } from './groups';
import { canRally, falter, rally } from './states';
import { isExhausted } from './tracks';

export const TO_PASS = 12;

export const CAUSES: Record<MoraleCause, string> = {
  terror: 'a terrifying enemy',
  'friend-lost': 'a friend destroyed',
  critical: 'a critical',
  'last-integrity': 'last Integrity',
  'half-force': 'half the force lost',
  kill: 'a kill',
  overwhelmed: 'every funnel lost',
  'drift-path': 'standing in an enemy’s way',
};

const hasMorale = (battle: Battle, unit: Unit) =>
  typeOf(battle, unit).crewed && !anySays(battle, unit, 'neverChecksMorale', {});

/** r.psychic */
export const canBeShaken = (battle: Battle, unit: Unit): boolean =>
  hasMorale(battle, unit) && !anySays(battle, unit, 'passesMorale', {});

/** r.morale-commander, r.group-morale */
function excuseFrom(battle: Battle, unit: Unit): string | undefined {
  const [rule] = whoSays(battle, unit, 'passesMorale', {});
  if (rule || sheetOf(battle, unit).commander) return rule;
  const members = groupOf(battle, unit).filter(isFielded);
  const commander = seatsOfTeam(battle.terms, teamOf(battle, unit.seat))
    .flatMap((seat) => commandersOf(battle, seat))
    .find((other) => !members.includes(other) && members.some((member) => hasSight(battle, member, other)));
  return commander && `${nameOf(battle, commander)} is in Sight`;
}

function passes(play: Play, unit: Unit, cause: MoraleCause, about: UnitId): boolean {
  const { group } = sheetOf(play.state, unit);
  const sight = cause === 'terror' ? `${CAUSES[cause]}: ${nameOf(play.state, { id: about })}` : CAUSES[cause];
  const why = group ? `${sight}, for all of ${group}` : sight;
  const excuse = excuseFrom(play.state, unit);
  if (excuse) {
    note(play, unit, `passes a Morale Check (${why}): ${excuse}.`);
    return true;
  }

  const integrity = moraleIntegrity(play.state, unit);
  const isPass = (faces: number[]) => sum(faces) > 2 && sum(faces) + integrity >= TO_PASS;
  const rolled = roll(play, unit, `Morale (${why})`, 2, (faces) => {
    const working = `${sum(faces)} + ${integrity} Integrity, needing ${TO_PASS}`;
    return {
      marks: faces.map(() => (isPass(faces) ? 'pass' : 'fail')),
      odds: expected(D6, (first) => expected(D6, (second) => Number(isPass([first, second])))),
      outcome: sum(faces) === 2 ? 'a double 1 fails' : `${isPass(faces) ? 'passes' : 'fails'} (${working})`,
    };
  });
  return isPass(rolled);
}

/** Says whether it passed. A group shares one roll and its result. */
export function checkMorale(play: Play, unit: Unit, cause: MoraleCause, about = unit.id): boolean {
  const battle = play.state;
  const sharing = groupOf(battle, unit).filter((member) => hasMorale(battle, member));
  // A kill can only raise morale, so with nothing to regain no dice are spent on it.
  if (!hasMorale(battle, unit) || (cause === 'kill' && !sharing.some(canRally))) return true;

  const passed = passes(play, unit, cause, about);
  for (const member of sharing) {
    if (passed) rally(play, member);
    else if (cause !== 'kill') falter(play, member);
  }
  return passed;
}

/** r.terrifying */
function noticeTerrors(battle: BattleState): void {
  for (const terror of fielded(battle).filter((unit) => anySays(battle, unit, 'causesDread', {}))) {
    for (const unit of enemiesOf(battle, terror)) {
      const immune =
        unit.dreaded.includes(terror.id) || !hasMorale(battle, unit) || anySays(battle, unit, 'ignoresDread', {});
      if (immune || !hasSight(battle, unit, terror)) continue;
      for (const member of groupOf(battle, unit)) member.dreaded = unique([...member.dreaded, terror.id]);
      battle.moraleDue.push({ unit: unit.id, cause: 'terror', about: terror.id });
    }
  }
}

/**
 * What the pilots make of all that has happened, once an action or a fight is over. Says whether it cost a unit:
 * its passengers may then have to be placed, and fight, before the caller can tell what comes next.
 */
export function settlePilots(play: Play): boolean {
  const battle = play.state;
  // pilot.health-out
  const spent = fielded(battle).filter(({ health }) => isExhausted(health));
  for (const unit of spent) if (isFielded(unit)) destroy(play, unit);
  noticeTerrors(battle);

  const checkedByGroups = new Set<string>();
  for (const { unit: id, cause, about } of battle.moraleDue.splice(0)) {
    const unit = unitOf(battle, id);
    const { group } = sheetOf(battle, unit);
    const event = JSON.stringify([unit.seat, group, cause, about]);
    if (!isFielded(unit) || !hasMorale(battle, unit) || checkedByGroups.has(event)) continue;
    if (group !== null) checkedByGroups.add(event);
    checkMorale(play, unit, cause, about);
  }
  return spent.length > 0;
}
