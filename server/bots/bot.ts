import type { GameTypes } from '#shared/engine/game';
import type { Refusal } from '#shared/engine/refusal';
import type { Hint } from '#shared/protocol/messages';

/** A number from 0 up to 1. It is the bot's own, and has nothing to do with the match's dice. */
export type Random = () => number;

/** Answers the open prompt from its seat's view alone, as a person would. */
export type Bot<T extends GameTypes = GameTypes> = (view: T['view'], random: Random) => T['command'];

export interface BotRequest {
  game: string;
  bot: string;
  view: unknown;
  /** The same seed and view always give the same command. */
  seed: string;
}

export type HintRequest = Omit<BotRequest, 'bot'>;

/** What a bot came to, and how long its thread worked on that. */
export interface Thought<T> {
  answer: T;
  ms: number;
}

/** Who a thought is for: the player whose allowance it spends, and the address of someone who is waiting for it, if anyone is. */
export interface Payer {
  player: string;
  address?: string | undefined;
}

/** Both are refused once the player's allowance is spent. */
export type Think = (request: BotRequest, payer: Payer) => Promise<unknown>;
export type Advise = (request: HintRequest, payer: Payer) => Promise<Hint | Refusal>;
