import type { CampaignTypes } from '#shared/campaign/game';
import type { Bot } from '../bot';
import { greedy } from './greedy';
import { random } from './random';

export const campaignBots: ReadonlyMap<string, Bot<CampaignTypes>> = new Map([
  ['random', random],
  ['greedy', greedy],
]);
