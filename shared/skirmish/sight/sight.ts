import { cachedByIdentity } from '../../engine/collections';
import { wedgeBetween } from '../../geometry/blockers';
import { distance, within } from '../../geometry/measure';
import { clearance } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { isInView, sightLine } from '../../geometry/sight';
import type { Body } from '../../geometry/silhouette';
import type { Cover } from '../attack/attack';
import type { Battle, CoverCall, Unit } from '../battle';
import { ask } from '../hooks/ask';
import { baseRadius } from '../scale';
import type { Field, Piece, Terms } from '../terms';
import { standingField } from '../terrain/standing';
import { bodyOf, gapBetween, othersThan, unitOf } from '../units';
import { hasInArc, tooDark } from './facing';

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

/** The most of a target that can be hidden in each band. */
export const MOST_HIDDEN = { unobstructed: 1 / 3, 'in-cover': 2 / 3 };

/** r.cover */
export function coverFor(hidden: number): CoverRuling['cover'] {
  if (hidden === 1) return 'no-sight';
  if (hidden > MOST_HIDDEN['in-cover']) return 'obstructed';
  return hidden > MOST_HIDDEN.unobstructed ? 'in-cover' : 'unobstructed';
}

const concealingAmong = cachedByIdentity((pieces: Piece[]) => pieces.filter(({ conceals }) => conceals));

function orInside(ruling: CoverRuling, pieces: Piece[], { pose, height }: Body): CoverRuling {
  if (ruling.cover !== 'unobstructed') return ruling;
  const around = concealingAmong(pieces).find((piece) => {
    const { foot, top, outline } = bodyOfPiece(piece);
    return (
      pose.y < top &&
      pose.y + height > foot &&
      within(distance(pose, outline.centre), outline.radius) &&
      clearance(outline, pose) <= 0
    );
  });
  return around ? { hidden: ruling.hidden, cover: 'in-cover', reasons: [`inside ${around.name}`] } : ruling;
}

/** The cover that terrain and bystanders give, whichever way the looker faces. */
export function coverAmong(
  { pieces }: Pick<Field, 'pieces'>,
  looker: Body,
  target: Body,
  others: (Body & { name: string })[],
): CoverRuling {
  const { hidden, hiddenBy } = sightLine(looker, target, { pieces, others });
  return orInside(
    { hidden, cover: coverFor(hidden), reasons: [...new Set(hiddenBy.map(({ name }) => name))] },
    pieces,
    target,
  );
}

const seesFromAbove = (looker: Unit, target: Unit) => looker.altitude === 'high' || target.altitude === 'high';

const widestBaseIn = cachedByIdentity((terms: Terms) =>
  baseRadius(terms, Math.max(0, ...Object.values(terms.sheets).map(({ build }) => build.base))),
);

/** All that could hide one unit from another (air.high-cover, space.cover). */
export function screensBetween(
  battle: Battle,
  looker: Unit,
  target: Unit,
): { pieces: Piece[]; others: (Body & { name: string })[] } {
  if (seesFromAbove(looker, target)) return { pieces: [], others: [] };
  const [reach] = ask(battle, target, 'coverReach', {});
  const { pieces } = standingField(battle);
  const seen = bodyOf(battle, target);
  // Most of an army is nowhere near the line, and is left out before it is measured.
  const [inWedge, widest] = [wedgeBetween(looker, seen), widestBaseIn(battle.terms)];
  const others = othersThan(battle, looker).filter(
    (unit) =>
      inWedge(unit.pose, widest) &&
      unit.id !== target.id &&
      unit.altitude !== 'high' &&
      (!reach || within(gapBetween(battle, target, unit), reach.value)),
  );
  return {
    pieces: reach
      ? pieces.filter((piece) => within(clearance(bodyOfPiece(piece).outline, target.pose) - seen.radius, reach.value))
      : pieces,
    others: others.map((unit) => bodyOf(battle, unit)),
  };
}

function orGranted(ruling: CoverRuling, battle: Battle, target: Unit): CoverRuling {
  const [granted] = ruling.cover === 'unobstructed' ? ask(battle, target, 'coverAtLeast', {}) : [];
  return granted ? { ...ruling, cover: granted.value, reasons: [granted.source] } : ruling;
}

/** Seen from above, only what a unit is inside gives it cover. */
export const coverFromAbove = (battle: Battle, target: Unit): CoverRuling =>
  orGranted(
    orInside({ hidden: 0, cover: 'unobstructed', reasons: [] }, standingField(battle).pieces, bodyOf(battle, target)),
    battle,
    target,
  );

function measuredCover(battle: Battle, looker: Unit, target: Unit): CoverRuling {
  if (seesFromAbove(looker, target)) return coverFromAbove(battle, target);
  const screens = screensBetween(battle, looker, target);
  return orGranted(coverAmong(screens, bodyOf(battle, looker), bodyOf(battle, target), screens.others), battle, target);
}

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
  const gap = gapBetween(battle, looker, target);
  const dark = tooDark(battle, looker, gap);
  const call = callBetween(battle, looker, target);
  const { hidden, cover, reasons }: CoverRuling = dark
    ? { hidden: 1, cover: 'no-sight', reasons: [dark] }
    : measuredCover(battle, looker, target);
  return {
    hidden,
    cover: call?.cover ?? cover,
    reasons: call ? [OVERRULED] : reasons,
    distance: gap,
    inArc: hasInArc(battle, looker, target.pose),
  };
}

export const isSeen = (seen: Sighting): boolean => seen.inArc && seen.cover !== 'no-sight';

/** As `isSeen` would say, but with as few rays as will tell. */
export function hasSight(battle: Battle, looker: Unit, target: Unit): boolean {
  if (!hasInArc(battle, looker, target.pose)) return false;
  const call = callBetween(battle, looker, target);
  if (call) return call.cover !== 'no-sight';
  return (
    !tooDark(battle, looker, gapBetween(battle, looker, target)) &&
    isInView(bodyOf(battle, looker), bodyOf(battle, target), screensBetween(battle, looker, target))
  );
}
