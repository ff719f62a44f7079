import { create } from 'zustand';
import type { Copy, CopyId } from '#shared/cards/copy';
import type { CardPrompt, Move } from '#shared/cards/prompts';
import type { Seat } from '#shared/engine/game';

export interface CardCommand {
  type: string;
  card?: CopyId | undefined;
  target?: CopyId | undefined;
  cards?: CopyId[];
  x?: number | undefined;
}

export type CardMove = Move<CardCommand>;

/** Where on a playmat a card was dropped. */
export interface Landing {
  seat: Seat;
  zone: string;
  /** That zone's cards to its left. */
  after: CopyId[];
}

/** What this screen may answer now, and how its game likes to be answered. */
export interface Question {
  prompt: CardPrompt<CardCommand>;
  answer(command: CardCommand): void;
  /** The types of command that one click makes, and that a drag or a second press means when a card has several. */
  plain: string[];
  /** The type that follows at once when a card is played by dropping it on another, such as boarding it. */
  sequel?: string;
  /** What dropping a card there means, in a game where the place matters. */
  commandAt?(card: CopyId, landing: Landing): CardCommand | undefined;
  /** The card that lies tucked under this one, or over it. A drop on either may mean the other. */
  partnerOf(id: CopyId): CopyId | undefined;
  /** This card's X costs its player cards, so the most is not the usual choice. */
  spendsX?(id: CopyId): boolean;
  /** Any card may be selected, to have something done to it by hand. */
  byHand: boolean;
}

/** What the player is pointing at. It knows no game and no rule: a prompt lists every legal answer. */
export interface CardFocus {
  question: Question | null;
  hovered: CopyId | null;
  /** A card that is pointed at in a list or the log, which may have left the table since. */
  mentioned: Copy | null;
  /** The card whose moves are on offer, or whose lack of any is explained. */
  selected: CopyId | null;
  /** Its target, if more than one of its moves has that one. */
  aimed: CopyId | null;
  /** In the order in which they were picked. */
  picked: CopyId[];
  pile: { seat: Seat; zone: string } | null;
  /** By a long press. It stays until the next press. */
  enlarged: CopyId | null;
  /** The player is looking at their own face-down cards. */
  peeking: boolean;
  /** A change by agreement is being put together. */
  amending: boolean;
  /** The last press was a finger's. It cannot hover to see what a press would do, so its first only selects. */
  touching: boolean;
  dropped: { card: CopyId; onto: CopyId } | null;
  /** The card that the guide says to press. */
  ringed: CopyId | null;
}

const NO_CHOICE = { selected: null, aimed: null, picked: [] };

export const NO_CARD_FOCUS: CardFocus = {
  ...NO_CHOICE,
  question: null,
  hovered: null,
  mentioned: null,
  pile: null,
  enlarged: null,
  peeking: false,
  amending: false,
  touching: false,
  dropped: null,
  ringed: null,
};

export const useCardFocus = create<CardFocus>(() => NO_CARD_FOCUS);
const { getState, setState } = useCardFocus;

export const isByHand = ({ amending, question }: CardFocus): boolean => amending || Boolean(question?.byHand);

const promptIn = (focus: CardFocus) => (isByHand(focus) ? undefined : focus.question?.prompt);

const isPlain = ({ command }: CardMove, { question }: CardFocus) => Boolean(question?.plain.includes(command.type));

/** The plain ones come first. */
export const movesOf = (id: CopyId | null, focus = getState()): CardMove[] =>
  promptIn(focus)
    ?.moves.filter(({ command }) => command.card === id)
    .toSorted((a, b) => Number(isPlain(b, focus)) - Number(isPlain(a, focus))) ?? [];

export const whyBarred = (id: CopyId | null, focus = getState()): string | undefined =>
  promptIn(focus)?.barred.find(({ card }) => card === id)?.why;

const isPickable = (id: CopyId, focus: CardFocus) =>
  Boolean(promptIn(focus)?.pick?.among.some((copy) => copy.id === id));

const aimedAt = (moves: CardMove[], target: CopyId | null | undefined) =>
  moves.filter(({ command }) => command.target === target);

export type Glow = 'playable' | 'selected' | 'target' | 'pickable' | 'picked';

export function glowOf(id: CopyId, focus = getState()): Glow | null {
  if (focus.selected === id) return 'selected';
  if (focus.picked.includes(id)) return 'picked';
  if (isPickable(id, focus)) return 'pickable';
  const offered = movesOf(focus.selected, focus);
  if (aimedAt(offered, id).length > 0) return 'target';
  const isAiming = offered.some(({ command }) => command.target !== undefined);
  return !isAiming && movesOf(id, focus).length > 0 ? 'playable' : null;
}

export const canDrag = (id: CopyId, focus = getState()): boolean =>
  isPickable(id, focus) || movesOf(id, focus).length > 0;

/** The arrow of a move that is being aimed. With no `to`, it follows the pointer. */
export function aimingArrow(focus = getState()): { from: CopyId; to: CopyId | null } | null {
  const { selected, aimed, hovered } = focus;
  const moves = movesOf(selected, focus);
  if (selected === null || moves.every(({ command }) => command.target === undefined)) return null;
  return { from: selected, to: aimed ?? (aimedAt(moves, hovered).length > 0 ? hovered : null) };
}

export function answer(command: CardCommand): void {
  getState().question?.answer(command);
  setState({ selected: null, aimed: null, pile: null });
}

/** A new question, or none, ends whatever was being chosen for the last. */
export function ask(question: Question | null): void {
  const { amending, dropped } = getState();
  setState({ question, picked: [], ...(!amending && NO_CHOICE), ...(question && { dropped: null }) });
  const sequel =
    dropped && aimedAt(movesOf(dropped.card), dropped.onto).find((move) => move.command.type === question?.sequel);
  if (sequel) answer(sequel.command);
}

export const hoverCard = (hovered: CopyId | null): void => setState({ hovered });

export const enlargeCard = (enlarged: CopyId | null): void => setState({ enlarged });

export const openPile = (seat: Seat, zone: string): void => setState({ pile: { seat, zone }, hovered: null });

/** For a press on the bare table. */
export const deselect = (): void => setState({ selected: null, aimed: null, enlarged: null });

const select = (selected: CopyId | null) => setState({ selected, aimed: null });

function togglePick(id: CopyId): void {
  const { picked, question } = getState();
  const others = picked.filter((each) => each !== id);
  // One too many takes the place of the earliest.
  const next = others.length < picked.length ? others : [...picked, id].slice(-(question?.prompt.pick?.most ?? 1));
  setState({ picked: next, selected: null });
}

/** Whether the card has a move with this target. */
function aim(card: CopyId | null, target: CopyId | null): boolean {
  const [first, second] = aimedAt(movesOf(card), target);
  if (second) setState({ selected: card, aimed: target, pile: null });
  else if (first) answer(first.command);
  return first !== undefined;
}

/** The move that needs no more said: the only one without a target, or else the only plain one. */
function plainMoveOf(id: CopyId | null, focus = getState()): CardMove | undefined {
  const moves = aimedAt(movesOf(id, focus), undefined);
  const meant = moves.length > 1 ? moves.filter((move) => isPlain(move, focus)) : moves;
  return meant.length === 1 ? meant[0] : undefined;
}

export function pressCard(id: CopyId): void {
  const focus = getState();
  if (isPickable(id, focus)) return togglePick(id);
  if (aim(focus.selected, id)) return;
  const isAgain = focus.selected === id;
  const [first, second] = movesOf(id);
  const isSure = isAgain || (first && !second && isPlain(first, focus) && !focus.touching && !aimingArrow());
  const move = isSure ? plainMoveOf(id) : undefined;
  if (move) answer(move.command);
  else select(isAgain ? null : id);
}

/** A card was dragged onto another, or with null, onto the table. */
export function dropCard(id: CopyId, onto: CopyId | null, landing?: Landing): void {
  const focus = getState();
  const placing = landing && focus.question?.commandAt?.(id, landing);
  if (placing) return answer(placing);
  if (isPickable(id, focus)) {
    if (focus.question?.prompt.pick?.most === 1) answer({ type: 'pick', cards: [id] });
    else if (!focus.picked.includes(id)) togglePick(id);
    return;
  }
  const partner = onto === null ? undefined : focus.question?.partnerOf(onto);
  if (aim(id, onto) || (partner !== undefined && aim(id, partner))) return;
  const move = plainMoveOf(id);
  if (!move) return select(id);
  setState({ dropped: onto === null ? null : { card: id, onto } });
  answer(move.command);
}
