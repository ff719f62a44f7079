import type { Seat, Table } from '../engine/game';
import type { Frame, Vocabulary } from '../engine/procedure';
import { listed } from '../engine/words';
import { type CardBoard, type CardSide, nameOf, SEATS, sideOf } from './board';
import { bare, type Copy, type CopyId } from './copy';
import type { CardEvent, Happening } from './events';
import type { CardPrompt } from './prompts';

/** What a card game's state holds that no view does. */
export interface Backstage<F extends Frame = Frame> {
  stack: F[];
  nextId: CopyId;
  /** By seat, the numbers of its cards that everyone has seen. */
  shown: string[][];
  /** How many abilities have been triggered this turn. */
  triggered?: number;
  /** Someone has learned a secret during this command. */
  revealed?: true;
}

export interface CardVocabulary extends Vocabulary {
  state: CardBoard & Backstage;
  event: CardEvent;
  prompt: CardPrompt;
}

/** As much of a step's powers as it takes to handle cards and say so. */
export interface Dealer<Zone extends string = never, Side extends CardSide = CardSide> extends Table {
  state: CardBoard<Side> & Backstage;
  emit(event: CardEvent<Zone>): void;
}

/** Everyone learns these cards' faces. */
export function show({ state }: Pick<Dealer, 'state'>, copies: Copy[]): void {
  for (const { seat, card } of copies) {
    if (card !== null && !state.shown[seat]?.includes(card)) state.shown[seat]?.push(card);
  }
}

/** Logs a sentence about some face-up cards. */
export function tell(play: Dealer, type: Happening['type'], seat: Seat, text: string, about: Copy[] = []): void {
  show(play, about);
  play.emit({ type, seat, text, cards: about.map(bare) });
}

/** The same, for a sentence that opens with the side's name. */
export const narrate = (play: Dealer, type: Happening['type'], seat: Seat, deed: string, about?: Copy[]): void =>
  tell(play, type, seat, `${sideOf(play.state, seat).name} ${deed}`, about);

export function reveal(play: Dealer, seat: Seat, copies: Copy[], where: string): void {
  play.state.revealed = true;
  const names = listed(copies.map((copy) => nameOf(play.state, copy)));
  narrate(play, 'revealed', seat, `reveals ${names || 'nothing'} ${where}.`, copies);
}

/** Far more than any fair turn has. It stops cards that set one another off for ever. */
const MOST_TRIGGERED = 100;

/** Counts one more triggered ability, unless the turn has had its fill. */
export function mayTrigger(play: Dealer, seat: Seat, copy: Copy): boolean {
  const { state } = play;
  state.triggered = (state.triggered ?? 0) + 1;
  if (state.triggered <= MOST_TRIGGERED) return true;
  const text = `${nameOf(state, copy)} does nothing: at most ${MOST_TRIGGERED} abilities trigger in a turn.`;
  tell(play, 'note', seat, text, [copy]);
  return false;
}

/** Ends the game if anyone has won. The first result stands, and two winners make a draw. */
export function endIfWon({ state, emit }: Dealer, whyWins: (seat: Seat) => string | undefined): void {
  const winners = state.result ? [] : SEATS.filter(whyWins);
  if (winners.length === 0) return;
  const reason = winners.map(whyWins).join(' ');
  state.result = { winners: winners.length > 1 ? [] : winners, reason, stalemate: false };
  emit({ type: 'ended', result: state.result });
}
