import { unique } from '../../engine/collections';
import { type Refusal, refuse } from '../../engine/refusal';
import { describeIssues, TO_FIRST_FAULT } from '../../formats/issues';
import type { CardBoard, CardSide, Printed } from '../board';
import type { Copy } from '../copy';
import type { ListedDeck } from '../deck';
import type { CardView } from '../view';
import { type ViewChecks, whatIsMisplaced } from './review';

export const unplayable = (why: string): Refusal => refuse(`That position cannot be played: ${why}`);

/** A match file holds views alone, so a new game can start from it only where nothing is under way. */
export interface FileStarts<View> {
  /** In words. */
  when: string;
  at(view: View): boolean;
}

/** Checks a view from a match file, which anyone may have edited. */
export function positionIn<View extends CardView>(
  position: unknown,
  checks: ViewChecks<View>,
  { when, at }: FileStarts<View>,
): View | Refusal {
  const { data: view, error } = checks.viewWith(checks.faces).safeParse(position, TO_FIRST_FAULT);
  if (error) return unplayable(describeIssues(error));
  if (!at(view)) return refuse(`A game can start from the file of a finished match, ${when}.`);
  const misplaced = whatIsMisplaced(checks, view);
  return misplaced ? unplayable(misplaced) : view;
}

const everyCardIn = ({ sides }: CardBoard): Copy[] => sides.flatMap(({ zones }) => Object.values(zones).flat());

/** By seat, to be checked as any other decks are. */
export const decksIn = <Card extends Printed>(view: CardBoard<CardSide<string, Copy, Card>>): ListedDeck<Card>[] =>
  view.sides.map(({ name, cards }, owner) => ({
    name,
    lines: everyCardIn(view).flatMap(({ seat, card }) => (seat === owner ? { card: card ?? '', count: 1 } : [])),
    cards: Object.values(cards),
  }));

/** What a state needs besides the view. Its cards are those of the checked decks, whatever the file says of a stock one. */
export function backstageOf<View extends CardView>(
  view: View,
  fresh: CardBoard,
  { zoning, namedIn }: ViewChecks<View>,
) {
  const faceUp = view.sides.flatMap(({ zones }) =>
    Object.entries(zones).flatMap(([zone, cards]) => cards.filter((laid) => zoning.isFaceUp(zone, laid))),
  );
  return {
    sides: view.sides.map((side, seat) => ({
      ...side,
      name: fresh.sides[seat]?.name,
      cards: fresh.sides[seat]?.cards,
    })) as View['sides'],
    nextId: Math.max(...everyCardIn(view).map(({ id }) => id)) + 1,
    shown: view.sides.map((_, owner) =>
      unique([...faceUp, ...namedIn(view)].flatMap(({ seat, card }) => (seat === owner && card) || [])),
    ),
  };
}
