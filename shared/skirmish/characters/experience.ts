import type { Battle, Unit } from '../battle';
import type { BattleEvent } from '../events';
import { isExhausted } from '../morale/tracks';
import { areEnemies, isFielded, isInPlay, nameOf, sheetOf, unitOf } from '../units';

/** A battle from end to end, without what was taken back. */
export interface Fought {
  first: Battle;
  events: BattleEvent[];
  last: Battle;
}

export interface Award {
  for: string;
  exp: number;
}

/** character.death, r.mind-out: asked once the battle is over, when Mind -4 is no longer just a rout. */
export const isPilotLost = ({ pilotDead, health, mind }: Unit): boolean =>
  pilotDead || isExhausted(health) || isExhausted(mind);

function forKill(battle: Battle, victim: Unit): Award {
  const { rank } = sheetOf(battle, victim).pilot;
  return { for: `Destroyed ${nameOf(battle, victim)}`, exp: rank ? 10 * rank : 40 };
}

/** character.exp-deployed, -survived, -kill, -ace-kill and -escape. The dead earn nothing. */
export function awardsTo({ first, events, last }: Fought, unit: Unit): Award[] {
  if (isPilotLost(unit)) return [];
  const tookTheField =
    isFielded(unitOf(first, unit.id)) ||
    events.some(
      (event) => event.type === 'placed' && event.unit === unit.id && ['deploy', 'ambush'].includes(event.arrival),
    );
  const wrecks = events.filter((event) => event.type === 'removed').filter(({ status }) => status === 'destroyed');
  const victims = wrecks.filter(({ by }) => by === unit.id).map((event) => unitOf(last, event.unit));
  const wasWrecked = wrecks.some((event) => event.unit === unit.id);
  return [
    ...(tookTheField ? [{ for: 'Took the field', exp: 10 }] : []),
    ...victims.filter((victim) => areEnemies(last, unit, victim)).map((victim) => forKill(last, victim)),
    ...(wasWrecked ? [{ for: 'Escaped the wreck', exp: 10 }] : []),
    ...(isInPlay(unit) && !unit.replacementPilot ? [{ for: 'Still in play', exp: 30 }] : []),
  ];
}
