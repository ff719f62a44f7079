import * as campaign from '#shared/campaign/commands';
import { REFEREE } from '#shared/engine/game';
import * as war from '#shared/gundam-war/commands';
import * as duel from '#shared/ms-war/commands';
import { commandSchema } from '#shared/skirmish/commands';
import { amendmentSchema } from '#shared/skirmish/referee/changes';
import { hostedGame } from '../../server/games';
import { walkover } from '../support/walkover';
import { inventorOf } from './invent';

const inventors = (schemas) => ({
  command: inventorOf(schemas.commandSchema),
  amendment: inventorOf(schemas.amendmentSchema),
});

/** By game: ways to make up a command and an amendment. */
export const INVENTORS = {
  skirmish: inventors({ commandSchema, amendmentSchema }),
  'ms-war': inventors(duel),
  'gundam-war': inventors(war),
  campaign: inventors(campaign),
};

/** What the random bot would answer, or a campaign's referee. */
export const likelyCommand = (game, view, random) =>
  view.prompt.seat === REFEREE ? walkover(view, String(random())) : hostedGame(game).bots.get('random')(view, random);
