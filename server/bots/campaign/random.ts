import { profilesOnSale } from '#shared/campaign/bases/buying';
import { GAME_TYPES_ON_OFFER } from '#shared/campaign/battles/forces';
import type { Command } from '#shared/campaign/commands';
import type { CampaignTypes } from '#shared/campaign/game';
import { leastAnswer } from '#shared/campaign/least-answer';
import { legalOrders } from '#shared/campaign/orders/orders';
import { findTeam } from '#shared/campaign/war';
import { present } from '#shared/engine/present';
import type { Bot } from '../bot';
import { oneOf } from '../luck';
import { advancesIn, careFor, isServed, purchaseOf } from './options';
import { promptIn } from './passive';

const RECRUIT: Command = { type: 'recruit' };

export const random: Bot<CampaignTypes> = (view, luck) => {
  const prompt = promptIn(view);
  switch (prompt.kind) {
    case 'place':
      return { type: 'place', team: present(prompt.teams[0], 'a Team'), to: oneOf(luck, prompt.tiles) };
    case 'retreat':
      return { type: 'retreat', team: prompt.team, to: oneOf(luck, prompt.tiles) };
    case 'join':
      return { type: 'join', teams: prompt.teams.filter(() => luck() < 0.5) };
    case 'game-type':
      return { type: 'game-type', gameType: oneOf(luck, GAME_TYPES_ON_OFFER) };
    case 'orders':
      return oneOf<Command>(luck, [leastAnswer(prompt), ...legalOrders(view), ...advancesIn(view)]);
    case 'base': {
      const team = present(findTeam(view, prompt.team), 'the Team at the Base');
      const wishes = [RECRUIT, purchaseOf(view, oneOf(luck, profilesOnSale(view, team.seat)))];
      return oneOf<Command>(luck, [
        leastAnswer(prompt),
        ...careFor(view, team),
        ...wishes.filter((wish) => isServed(view, team, wish)),
      ]);
    }
  }
};
