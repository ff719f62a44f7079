import { aimingArrow, type CardFocus, type Glow, glowOf } from '../focus';
import type { Room } from './framing';
import { CARD, type Placed, type Pose, type Spread, type Tag } from './spread';

export interface Lit extends Placed {
  glow: Glow | null;
  /** Where it lies when nothing points at it. */
  rest: Pose;
  /** It is drawn over its neighbours. */
  raised: boolean;
}

export interface LitSpread extends Spread {
  cards: Lit[];
}

/** How far a card stands out of its hand, in shares of its width. */
const STANDS_OUT: Record<Glow, number> = { playable: 0.07, pickable: 0, target: 0.07, picked: 0.26, selected: 0.26 };

function inHand(pose: Pose, glow: Glow | null, raised: boolean, { width, height }: Room): Pose {
  const isNear = pose.z > height / 2;
  if (!raised) return { ...pose, z: pose.z - (isNear ? 1 : -1) * pose.size * (glow ? STANDS_OUT[glow] : 0) };
  const size = Math.max(pose.size * 1.3, height * 0.2);
  const [aside, inset] = [size / 2 + 8, (size * CARD.height) / 2 + 8];
  return {
    held: true,
    size,
    turn: 0,
    x: Math.min(width - aside, Math.max(aside, pose.x)),
    z: isNear ? height - inset : inset,
  };
}

const onTable = (pose: Pose): Pose => ({
  ...pose,
  y: (pose.y ?? 0) + 0.14,
  size: Math.max(pose.size * 1.05, 0.7),
});

function light(card: Placed, focus: CardFocus, room: Room): Lit {
  const { id, pose, face, buried, tucked } = card;
  const glow = glowOf(id, focus);
  const [isHovered, isSelected] = [focus.hovered === id, focus.selected === id];
  const lit = { ...card, glow, rest: pose, raised: false };
  if (buried || !face) return lit;
  if (pose.held) {
    // A card that is being aimed keeps low, clear of its targets.
    const raised = isHovered || (isSelected && !aimingArrow(focus));
    return { ...lit, raised, pose: inHand(pose, glow, raised, room) };
  }
  const faceDown = card.faceDown && !(focus.peeking || focus.enlarged === id || isSelected || glow !== null);
  // A tucked card stays under, or it would hide the card that covers it.
  const raised = (isHovered || isSelected) && !tucked;
  return { ...lit, faceDown, raised, pose: raised ? onTable(pose) : pose };
}

/** The top card of a pile glows for any that it hides. */
function withPileGlows(cards: Lit[]): Lit[] {
  let hidden: Glow | null = null;
  return cards.map((card) => {
    const glow = card.glow ?? hidden;
    hidden = card.buried ? glow : null;
    return { ...card, glow: card.buried ? null : glow };
  });
}

function pickTags({ picked, question }: CardFocus): Tag[] {
  const isNumbered = question?.prompt.pick?.most !== 1;
  return picked.map((card, place) => ({
    key: `picked ${card}`,
    at: { card, right: -0.05, down: -0.54 },
    text: isNumbered ? `${place + 1}` : '✓',
    tone: 'order',
  }));
}

const ringTags = ({ ringed: card }: CardFocus): Tag[] =>
  card === null ? [] : [{ key: `ringed ${card}`, at: { card, right: -0.1, down: -0.12 }, text: '', tone: 'guide' }];

/** Adds what the player is pointing at, and what the prompt offers. */
export function highlighted(spread: Spread, focus: CardFocus, room: Room): LitSpread {
  const aim = aimingArrow(focus);
  const to = aim?.to ?? null;
  return {
    ...spread,
    cards: withPileGlows(spread.cards.map((card) => light(card, focus, room))),
    tags: [...spread.tags, ...pickTags(focus), ...ringTags(focus)],
    arrows: aim
      ? [...spread.arrows, { from: { card: aim.from }, to: to === null ? 'pointer' : { card: to }, kind: 'aim' }]
      : spread.arrows,
  };
}
