import type { CampaignTypes } from '#shared/campaign/game';
import { leastAnswer } from '#shared/campaign/least-answer';
import type { CampaignPrompt, CampaignView } from '#shared/campaign/play';
import type { Bot } from '../bot';

export function promptIn({ prompt }: CampaignView): Exclude<CampaignPrompt, { kind: 'battle' }> {
  if (!prompt || prompt.kind === 'battle') throw new Error('The campaign asks no seat anything.');
  return prompt;
}

export const passive: Bot<CampaignTypes> = (view) => leastAnswer(promptIn(view));
