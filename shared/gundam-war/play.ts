import type { DiscardFrame, SearchFrame } from '../cards/choosing';
import type { CopyId } from '../cards/copy';
import type { CardEvent } from '../cards/events';
import * as intents from '../cards/intents';
import type { ManualFrame } from '../cards/manual';
import type { Backstage } from '../cards/play';
import type * as cards from '../cards/prompts';
import type { Seat } from '../engine/game';
import type * as engine from '../engine/procedure';
import type { Likeness } from '../formats/gundam-war/effects';
import type { Payment } from '../formats/gundam-war/text';
import type { Board, Zone } from './board';
import type { Command } from './commands';
import type { Link } from './link';

/** "disposition" is the turn player's Free Timing in that phase, "priority" any other, and "cut-in" a chance in a cut. */
export const PROMPT_KINDS = [
  'first-player',
  'mulligan',
  'disposition',
  'priority',
  'cut-in',
  'last-card',
  'payment',
  'target',
  'order',
  'attack',
  'defend',
  'discard',
  'search',
  'manual',
] as const;

export type WarPrompt = cards.CardPrompt<Command, (typeof PROMPT_KINDS)[number]>;
type WarEvent = CardEvent<Zone>;

export interface SetupFrame {
  kind: 'setup';
  at: 'shuffle' | 'first-player' | 'deal' | 'mulligan';
  /** Who chooses the first player. With none, it is rolled for. Later, who is deciding on a hand. */
  seat: Seat | null;
  /** The mulligans that this seat has taken. */
  redrawn: boolean;
  mulligans: number;
}

export interface TurnFrame {
  kind: 'turn';
  at:
    | 'begin'
    | 'start'
    | 'before'
    | 'fixed'
    | 'after'
    | 'next-phase'
    | 'end'
    | 'after-effects'
    | 'last'
    | 'hand-limit'
    | 'expire'
    | 'pass';
}

/** A Free Timing, or the cuts that automatic effects make outside one. Nobody may cut into a "closed" one. */
export interface WindowFrame {
  kind: 'window';
  at: 'gather' | 'form-cut' | 'open' | 'offer' | 'priority' | 'acted' | 'resolve' | 'finish-link';
  mode: 'free' | 'triggers' | 'closed';
  /** Who has priority. */
  seat: Seat;
  passes: number;
  /** How long the cut was before that seat acted. */
  size: number;
}

/** The steps of playing a card or a text, once it has been declared. */
export interface PlayingFrame {
  kind: 'playing';
  at: 'declare' | 'last-card' | 'aim' | 'target' | 'pay' | 'next-payment' | 'payment' | 'activate';
  link: Link;
  /** The cards from which several targets are still to be picked. */
  among: CopyId[];
  resource: number;
  roll: boolean;
  /** One for each card that is still to be paid. */
  payments: Payment[];
  allowance: string | null;
  /** The key of the text. */
  text: string | null;
  atOnce: boolean;
}

/** Puts automatic effects in order, and applies each, or lays it on the cut. */
export interface TriggersFrame {
  kind: 'triggers';
  at: 'next' | 'order' | 'aim' | 'target' | 'place';
  queue: 'due' | 'waiting';
  link: Link | null;
}

export interface EffectsFrame {
  kind: 'effects';
  at: 'check' | 'next';
  link: Link;
}

export interface SortieFrame {
  kind: 'sortie';
  at: 'offer' | 'sortie';
  seat: Seat;
}

type WarFrame =
  | SetupFrame
  | TurnFrame
  | WindowFrame
  | PlayingFrame
  | TriggersFrame
  | EffectsFrame
  | SortieFrame
  | DiscardFrame
  | SearchFrame<Likeness>
  | ManualFrame;

export interface WarState extends Board, Backstage<WarFrame> {}

export interface Vocabulary {
  frame: WarFrame;
  state: WarState;
  event: WarEvent;
  command: Command;
  prompt: WarPrompt;
}

export type Play = engine.Play<Vocabulary>;
export type Procedure<F extends WarFrame> = engine.Procedure<Vocabulary, F>;
export type Action = intents.Action<Vocabulary>;
export type Intent = intents.Intent<Vocabulary>;

export const intent = intents.intent<Vocabulary>;

/** Settles the Field, and applies the automatic effects that cannot be cut into. */
export const aftermath = (): TriggersFrame => ({ kind: 'triggers', at: 'next', queue: 'due', link: null });

export const resolution = (link: Link): EffectsFrame => ({ kind: 'effects', at: 'check', link: { ...link } });
