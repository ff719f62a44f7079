import { distance, within } from '../../geometry/measure';
import { clearance } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { sightLine } from '../../geometry/sight';
import type { Body } from '../../geometry/silhouette';
import type { Cover } from '../attack/attack';
import type { Battle, CoverCall, Unit } from '../battle';
import { ask } from '../hooks/ask';
import type { Field } from '../terms';
import { bodyOf, gapBetween, nameOf, othersThan, unitOf } from '../units';
import { inArc } from './arc';

export interface CoverRuling {
  hidden: number;
  cover: Cover | 'no-sight';
  /** What hides the target, or lifts its cover above what the hidden share alone would give. */
  reasons: string[];
}

export interface Sighting extends CoverRuling {
  distance: number;
  inArc: boolean;
}

/** r.cover */
export function coverFor(hidden: number): CoverRuling['cover'] {
  if (hidden === 1) return 'no-sight';
  if (hidden > 2 / 3) return 'obstructed';
  return hidden > 1 / 3 ? 'in-cover' : 'unobstructed';
}

/** The cover that terrain and bystanders give, whichever way the looker faces. */
export function coverAmong(field: Field, looker: Body, target: Body, others: (Body & { name: string })[]): CoverRuling {
  const { hidden, hiddenBy } = sightLine(looker, target, { pieces: field.pieces, others });
  const ruling = { hidden, cover: coverFor(hidden), reasons: [...new Set(hiddenBy.map(({ name }) => name))] };
  if (ruling.cover !== 'unobstructed') return ruling;
  const around = field.pieces.find(
    (piece) => piece.conceals && clearance(bodyOfPiece(piece).outline, target.pose) <= 0,
  );
  return around ? { hidden, cover: 'in-cover', reasons: [`inside ${around.name}`] } : ruling;
}

export const bystanders = (battle: Battle, looker: Unit, target: Unit): (Body & { name: string })[] =>
  othersThan(battle, looker)
    .filter(({ id }) => id !== target.id)
    .map((unit) => Object.assign(bodyOf(battle, unit), { name: nameOf(battle, unit) }));

const OVERRULED = 'the players’ ruling';

const stillHolds = ({ from, to }: CoverCall, looker: Unit, target: Unit) =>
  within(distance(from, looker.pose) + distance(to, target.pose), 0);

const callBetween = ({ coverCalls }: Battle, looker: Unit, target: Unit) =>
  coverCalls.find((call) => call.looker === looker.id && call.target === target.id && stillHolds(call, looker, target));

/** So that a call does not come back with a unit that returns to the same spot. */
export function forgetLapsedCalls(battle: Battle): void {
  battle.coverCalls = battle.coverCalls.filter((call) =>
    stillHolds(call, unitOf(battle, call.looker), unitOf(battle, call.target)),
  );
}

/** Either unit may be `posed` elsewhere than the battle has it. */
export function sighting(battle: Battle, looker: Unit, target: Unit): Sighting {
  const others = bystanders(battle, looker, target);
  const ruling = coverAmong(battle.terms.field, bodyOf(battle, looker), bodyOf(battle, target), others);
  const [granted] = ruling.cover === 'unobstructed' ? ask(battle, target, 'coverAtLeast', {}) : [];
  const call = callBetween(battle, looker, target);
  return {
    ...ruling,
    ...(granted && { cover: granted.value, reasons: [granted.source] }),
    ...(call && { cover: call.cover, reasons: [OVERRULED] }),
    distance: gapBetween(battle, looker, target),
    inArc: inArc(looker.pose, target.pose),
  };
}

export const isSeen = (seen: Sighting): boolean => seen.inArc && seen.cover !== 'no-sight';

/** The arc is tried first, since it casts no rays. */
export const hasSight = (battle: Battle, looker: Unit, target: Unit): boolean =>
  inArc(looker.pose, target.pose) && isSeen(sighting(battle, looker, target));
