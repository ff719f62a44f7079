import type { Copy, CopyId } from '../cards/copy';
import type { CardEvent, Happening } from '../cards/events';
import type * as cards from '../cards/prompts';
import type { Seat } from '../engine/game';
import type * as engine from '../engine/procedure';
import type { Effect, Filter } from '../formats/ms-war-card';
import { bare, type Board, type Phase, sideOf, type Source, type Zone } from './board';
import type { Command } from './commands';

export const PROMPT_KINDS = [
  'mulligan',
  'first-player',
  'material-down',
  'material-up',
  'material-take',
  'attack',
  'defend',
  'strategy',
  'priority',
  'target',
  'discard',
  'search',
  'recycle',
  'manual',
] as const;

export type DuelPrompt = cards.CardPrompt<Command, (typeof PROMPT_KINDS)[number]>;
export type DuelEvent = CardEvent<Zone>;

export interface SetupFrame {
  kind: 'setup';
  at: 'deal' | 'mulligan' | 'roll' | 'first-player';
  seat: Seat;
}

export interface TurnFrame {
  kind: 'turn';
  at:
    | 'begin'
    | 'rebels'
    | 'draw'
    | 'material-down'
    | 'offer-up'
    | 'material-up'
    | 'material-take'
    | 'open-attack'
    | 'next-attack'
    | 'attack'
    | 'open-strategy'
    | 'next-strategy'
    | 'strategy'
    | 'open-recuperation'
    | 'offer-recycle'
    | 'recycle'
    | 'end';
}

export interface BattleFrame {
  kind: 'battle';
  at: 'declare' | 'offer-defence' | 'defend' | 'window' | 'strike' | 'clash' | 'close';
  attacker: CopyId;
  /** The defenders that are still to be fought. */
  waiting: CopyId[];
}

/** A window opens in a battle, at the end of a phase, or in response to what the turn player has just done. */
export type Moment = 'battle' | 'response' | Exclude<Phase, 'set-up'>;

export interface WindowFrame {
  kind: 'window';
  at: 'offer' | 'priority' | 'resolve' | 'finish-link';
  moment: Moment;
  /** Who has priority. */
  seat: Seat;
  passes: number;
}

export interface EffectsFrame extends Source {
  kind: 'effects';
  at: 'aim' | 'target' | 'next';
  /** What is still to be picked as its target. */
  aim: Filter | null;
  effects: Effect[];
}

export interface DiscardFrame {
  kind: 'discard';
  at: 'offer' | 'pick';
  seat: Seat;
  count: number;
}

export interface SearchFrame {
  kind: 'search';
  at: 'pick';
  seat: Seat;
  filter: Filter;
}

export interface ManualFrame {
  kind: 'manual';
  at: 'by-hand';
  from: Copy;
  seat: Seat;
}

export type DuelFrame =
  SetupFrame | TurnFrame | BattleFrame | WindowFrame | EffectsFrame | DiscardFrame | SearchFrame | ManualFrame;

export interface DuelState extends Board {
  stack: DuelFrame[];
  nextId: CopyId;
  /** By seat, the numbers of its cards that everyone has seen. */
  shown: string[][];
  /** How many abilities have been triggered this turn. */
  triggered?: number;
  /** Someone has learned a secret during this command. */
  revealed?: true;
}

export interface Vocabulary {
  frame: DuelFrame;
  state: DuelState;
  event: DuelEvent;
  command: Command;
  prompt: DuelPrompt;
}

export type Play = engine.Play<Vocabulary>;
export type Procedure<F extends DuelFrame> = engine.Procedure<Vocabulary, F>;
export type Offer<F extends DuelFrame> = cards.Offer<Vocabulary, F>;
export type Menu<F extends DuelFrame> = cards.Menu<Vocabulary, F>;

/** Everyone learns these cards' faces. */
export function show({ state }: Play, copies: Copy[]): void {
  for (const { seat, card } of copies) {
    if (card !== null && !state.shown[seat]?.includes(card)) state.shown[seat]?.push(card);
  }
}

/** Logs a sentence about some face-up cards. */
export function tell(play: Play, type: Happening['type'], seat: Seat, text: string, about: Copy[] = []): void {
  show(play, about);
  play.emit({ type, seat, text, cards: about.map(bare) });
}

/** The same, for a sentence that opens with the side's name. */
export const narrate = (play: Play, type: Happening['type'], seat: Seat, deed: string, about?: Copy[]): void =>
  tell(play, type, seat, `${sideOf(play.state, seat).name} ${deed}`, about);
