import type { DiscardFrame, SearchFrame } from '../cards/choosing';
import type { CopyId } from '../cards/copy';
import type { CardEvent } from '../cards/events';
import * as intents from '../cards/intents';
import type { ManualFrame } from '../cards/manual';
import type { Backstage } from '../cards/play';
import type * as cards from '../cards/prompts';
import type { Seat } from '../engine/game';
import type * as engine from '../engine/procedure';
import type { Effect, Filter } from '../formats/ms-war-card';
import type { Board, Phase, Source, Zone } from './board';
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
type DuelEvent = CardEvent<Zone>;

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

type DuelFrame =
  SetupFrame | TurnFrame | BattleFrame | WindowFrame | EffectsFrame | DiscardFrame | SearchFrame<Filter> | ManualFrame;

export interface DuelState extends Board, Backstage<DuelFrame> {}

export interface Vocabulary {
  frame: DuelFrame;
  state: DuelState;
  event: DuelEvent;
  command: Command;
  prompt: DuelPrompt;
}

export type Play = engine.Play<Vocabulary>;
export type Procedure<F extends DuelFrame> = engine.Procedure<Vocabulary, F>;
export type Action = intents.Action<Vocabulary>;
export type Intent = intents.Intent<Vocabulary>;

export const intent = intents.intent<Vocabulary>;
