import type { GundamWarTypes } from '#shared/gundam-war/game';
import type { Bot } from '../bot';
import { greedy } from './greedy';
import { random } from './random';

export const gundamWarBots: ReadonlyMap<string, Bot<GundamWarTypes>> = new Map([
  ['random', random],
  ['greedy', greedy],
]);
