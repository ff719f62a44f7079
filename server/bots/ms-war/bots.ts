import type { MsWarTypes } from '#shared/ms-war/game';
import type { Bot } from '../bot';
import { greedy } from './greedy/greedy';
import { random } from './random';

export const msWarBots: ReadonlyMap<string, Bot<MsWarTypes>> = new Map([
  ['random', random],
  ['greedy', greedy],
]);
