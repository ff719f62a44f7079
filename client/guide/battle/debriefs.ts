import { sum } from '#shared/engine/collections';
import { counted } from '#shared/engine/words';
import { type AttackPlan, isShot, type Pool } from '#shared/skirmish/attack/attack';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import type { Battle } from '#shared/skirmish/battle';
import type { BattleEvent } from '#shared/skirmish/events';
import type { UnitId } from '#shared/skirmish/terms';
import { findUnit, nameOf } from '#shared/skirmish/units';
import { PUPIL } from '../lesson';

/** Says what came of the first of these events, in the light of those that follow it. */
export type Debrief = (battle: Battle, events: BattleEvent[]) => string;

const OWN_MOVES = ['move', 'boost', 'turn'];

function until([, ...later]: BattleEvent[], ends: (event: BattleEvent) => boolean): BattleEvent[] {
  const end = later.findIndex(
    (event) => ends(event) || event.type === 'turn' || (event.type === 'moved' && OWN_MOVES.includes(event.gait)),
  );
  return end < 0 ? later : later.slice(0, end);
}

function harmTo(battle: Battle, id: UnitId, events: BattleEvent[]): string {
  const name = nameOf(battle, { id });
  if (events.some((event) => event.type === 'removed' && event.unit === id && event.status === 'destroyed'))
    return `${name} was destroyed`;
  const lost = sum(events.map((event) => (event.type === 'integrity' && event.unit === id ? -event.change : 0)));
  return lost > 0 ? `${name} lost ${lost} Integrity` : `${name} lost no Integrity`;
}

const poolOf = ({ dice, on }: Pool, kind: string) => `${counted(dice, `${kind} die`, `${kind} dice`)} at ${on}+`;

function attackIn(events: BattleEvent[]): { plan: AttackPlan; rest: BattleEvent[]; hits: number } | undefined {
  const [first] = events;
  if (first?.type !== 'attack') return undefined;
  const rest = until(events, ({ type }) => type === 'attack');
  const marks = rest.flatMap((event) =>
    event.type === 'roll' && event.inAttack && event.unit === first.plan.attacker ? event.marks : [],
  );
  return { plan: first.plan, rest, hits: marks.filter((mark) => mark === 'hit' || mark === 'critical').length };
}

export const ofShot: Debrief = (battle, events) => {
  const attack = attackIn(events);
  if (!attack) return '';
  const { plan, rest, hits } = attack;
  return `Each die needed ${plan.attack.accuracy} or more, and you scored ${counted(hits, 'hit')}. ${harmTo(battle, plan.target, rest)}. The target rolls its Armour to block, and each hit that gets through costs it Integrity, the bars under its name. At 0 it is destroyed.`;
};

export const isAttackOnPupil = (battle: Battle, event: BattleEvent): boolean =>
  event.type === 'attack' &&
  event.plan.situation.mode !== 'splash' &&
  findUnit(battle, event.plan.target)?.seat === PUPIL;

/** It tells of that turn's last attack, whose dice are the ones still on show. */
export const ofDefence: Debrief = (battle, events) => {
  const end = events.findIndex(({ type }) => type === 'turn');
  const turn = end < 0 ? events : events.slice(0, end);
  const attack = attackIn(turn.slice(turn.findLastIndex((event) => isAttackOnPupil(battle, event))));
  if (!attack) return '';
  const { plan, rest, hits } = attack;
  const { attacker, target, situation, armour, shield } = plan;
  const cover = isShot(situation) ? ` (${COVER_NAMES[situation.cover]})` : '';
  const pools = poolOf(armour, 'Armour') + (shield ? ` and ${poolOf(shield, 'shield')}` : '');
  return `${nameOf(battle, { id: attacker })} scored ${counted(hits, 'hit')} on ${nameOf(battle, { id: target })}${cover}, which had ${pools} to block with. ${harmTo(battle, target, rest)}. Each block cancels one hit, and a shield helps only against an enemy that you face.`;
};

export const ofCharge: Debrief = (battle, events) => {
  const [first] = events;
  if (first?.type !== 'moved') return '';
  const fight = until(events, (event) => event.type === 'attack' && isShot(event.plan.situation));
  const blow = fight.find((event) => event.type === 'attack')?.plan;
  const story = blow
    ? `${nameOf(battle, { id: blow.attacker })} struck first. ${harmTo(battle, blow.target, fight)}, and ${harmTo(battle, blow.attacker, fight)}.`
    : 'No blow was struck.';
  return `${story} A survivor strikes back. Then whoever dealt less damage Falls Back, and in a draw both do. The blade stays in hand until you Switch again.`;
};

export const ofMorale: Debrief = (battle, [check]) =>
  check?.type === 'roll' && check.unit
    ? `${nameOf(battle, { id: check.unit })} rolled two dice for ${check.purpose}: ${check.outcome}. A failure makes a Steady suit Wavering, so it may balk at a Charge. Another makes it Routed, and it may run. A suit that sees its Commander always passes.`
    : '';
