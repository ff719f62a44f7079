import { cardsIn, faceOf, SEATS, sideOf } from '../../cards/board';
import { unique } from '../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Deck } from '../../formats/cards';
import { describeIssues } from '../../formats/issues';
import type { Card } from '../../formats/ms-war-card';
import { type Board, isFaceUp, type Laid, type Side } from '../board';
import { WINNING_EXPERIENCE, type Zone, ZONES } from '../board';
import { agreeDuel, type DuelTerms, type StockCards } from '../deck';
import type { DuelState } from '../play';
import { freshDuel } from '../setup';
import type { DuelView } from '../view';
import { whatIsMisplaced } from './misplaced';
import { facesSchema, viewSchemaWith } from './view-schema';

const viewSchema = viewSchemaWith(facesSchema);

/** A match file holds views alone, so a new game can start from it only where nothing is under way. */
export const canResumeAt = ({ viewer, prompt, seat, phase, chain, fight, result }: DuelView): boolean =>
  viewer === 'everyone' &&
  prompt?.seat === seat &&
  ((prompt.kind === 'attack' && phase === 'attack') || (prompt.kind === 'strategy' && phase === 'strategic')) &&
  chain.length === 0 &&
  !fight &&
  !result;

const allOf = ({ zones }: Side): Laid[] => Object.values(zones).flat();

const deckOf = (side: Side): Deck => ({
  format: 'sortie/deck',
  version: 1,
  game: 'ms-war',
  name: side.name,
  lines: allOf(side).map(({ card }) => ({ card: card ?? '', count: 1 })),
  cards: Object.values(side.cards),
});

/** The types of card that can lie in a zone between actions. Any can in the others. */
const HOLDS: Partial<Record<Zone, Card['type'][]>> = {
  dock: ['ms', 'pilot'],
  front: ['ms', 'pilot'],
  battlefield: ['battlefield'],
  rebels: ['ms'],
};

function fits(board: Board, zone: Zone, laid: Laid): boolean {
  const { type } = faceOf(board, laid);
  const isWith = (id: number | undefined, as: Card['type']) =>
    id === undefined ||
    (HOLDS[zone]?.includes('pilot') === true &&
      type === as &&
      cardsIn(board, laid.seat, zone).some((suit) => suit.id === id && faceOf(board, suit).type === 'ms'));
  return (
    (HOLDS[zone]?.includes(type) ?? true) &&
    (!laid.faceDown || zone === 'factory') &&
    isWith(laid.flies, 'pilot') &&
    isWith(laid.under, 'ms')
  );
}

function whyImpossible(board: Board): Refusal | undefined {
  if (board.sides.some(({ experience, zones }) => experience >= WINNING_EXPERIENCE || zones.supply.length === 0))
    return refuse('That position has already been won.');
  const [stray] = SEATS.flatMap((seat) =>
    ZONES.flatMap((zone) => cardsIn(board, seat, zone).filter((laid) => !fits(board, zone, laid))),
  );
  return stray && refuse(`That position cannot be played: ${faceOf(board, stray).name} cannot lie where it does.`);
}

const faceUpIn = ({ zones }: Side): string[] =>
  unique(ZONES.flatMap((zone) => zones[zone].flatMap((laid) => (isFaceUp(zone, laid) && laid.card) || [])));

/** Its decks are checked as any others are, and a card that comes with Sortie is this Sortie's, whatever the file says. */
export function duelBehind(position: unknown, stock: StockCards): { terms: DuelTerms; state: DuelState } | Refusal {
  const { data: view, error } = viewSchema.safeParse(position);
  if (error) return refuse(`That position cannot be played: ${describeIssues(error)}`);
  if (!canResumeAt(view))
    return refuse(
      'A game can start from the file of a finished match, in an Attack or Strategic Phase with nothing under way.',
    );
  const misplaced = whatIsMisplaced(view);
  if (misplaced) return refuse(`That position cannot be played: ${misplaced}`);
  const terms = agreeDuel(view.sides.map(deckOf), stock);
  if (isRefusal(terms)) return terms;

  const [fresh, { turn, seat, phase, attacked, sides }] = [freshDuel(terms), view];
  const state: DuelState = {
    ...{ ...fresh, turn, seat, phase, attacked },
    sides: sides.map((side, each) => ({ ...side, name: sideOf(fresh, each).name, cards: sideOf(fresh, each).cards })),
    stack: [{ kind: 'turn', at: phase === 'attack' ? 'attack' : 'strategy' }],
    nextId: Math.max(...sides.flatMap(allOf).map(({ id }) => id)) + 1,
    shown: sides.map(faceUpIn),
  };
  return whyImpossible(state) ?? { terms, state };
}
