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

/** What a pilot did in a battle, as far as it earns EXP. */
export interface Feats {
  tookTheField: boolean;
  /** A victim with a rank was a Character. */
  kills: { name: string; rank?: number | undefined }[];
  wasWrecked: boolean;
  stayedInPlay: boolean;
}

export function featsOf({ first, events, last }: Fought, unit: Unit): Feats {
  const wasPlaced = events.some(
    (event) => event.type === 'placed' && event.unit === unit.id && ['deploy', 'ambush'].includes(event.arrival),
  );
  const wrecks = events.filter((event) => event.type === 'removed').filter(({ status }) => status === 'destroyed');
  const victims = wrecks.filter(({ by }) => by === unit.id).map((event) => unitOf(last, event.unit));
  return {
    tookTheField: isFielded(unitOf(first, unit.id)) || wasPlaced,
    kills: victims
      .filter((victim) => areEnemies(last, unit, victim))
      .map((victim) => ({ name: nameOf(last, victim), rank: sheetOf(last, victim).pilot.rank })),
    wasWrecked: wrecks.some((event) => event.unit === unit.id),
    stayedInPlay: isInPlay(unit) && !unit.replacementPilot,
  };
}

/** character.exp-deployed, -survived, -kill, -ace-kill and -escape, for a pilot who lives. */
export const awardsFor = ({ tookTheField, kills, wasWrecked, stayedInPlay }: Feats): Award[] => [
  ...(tookTheField ? [{ for: 'Took the field', exp: 10 }] : []),
  ...kills.map(({ name, rank }) => ({ for: `Destroyed ${name}`, exp: rank ? 10 * rank : 40 })),
  ...(wasWrecked ? [{ for: 'Escaped the wreck', exp: 10 }] : []),
  ...(stayedInPlay ? [{ for: 'Still in play', exp: 30 }] : []),
];

export const awardsTo = (fought: Fought, unit: Unit): Award[] =>
  isPilotLost(unit) ? [] : awardsFor(featsOf(fought, unit));
