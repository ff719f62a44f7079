import { campaign } from '#shared/campaign/game';
import { writeMatch } from '#shared/formats/write-match';
import { battleTableOf } from '#shared/protocol/campaign';
import { skirmish } from '#shared/skirmish/game';
import { seededRandom } from '../../server/bots/luck';
import { hostedGame } from '../../server/games';
import { saveItem } from '../../server/storage/hangar';
import { loadMatch } from '../../server/storage/matches';
import { findTable } from '../../server/storage/tables';
import { campaignHost } from '../../server/tables/campaign/host';
import { openFixture, openTable } from '../../server/tables/opening';
import { recordOf } from '../../server/tables/replays';
import { hashOf } from '../../server/tables/secrets';
import { loadTable } from '../support/database';
import { FRONT } from '../support/campaign-front';
import { greedy } from '../support/player';
import { walkover } from '../support/walkover';
import { statesAtEachPrompt } from './each-prompt';
import { GENERAL } from './keys';

const REQUEST = {
  ...{ game: 'campaign', map: { hangar: 'front' }, historical: true, carriesMorale: true, seats: ['me', 'me'] },
  teams: [
    ['federation-picket', 'federation-picket'],
    ['zeon-scouts', 'zeon-scouts'],
  ],
};

const guest = { player: hashOf(GENERAL), send() {} };

/** Answers at a stored table until `stop` likes its view. */
async function playOn(db, id, game, choose, stop) {
  const live = await loadTable({ db, wake() {} }, id);
  for (;;) {
    const { state, promptId } = await loadMatch(db, id);
    const view = game.view(state, null);
    if (stop(view, promptId)) return { live, view, promptId };
    const refusal = await live.decide(guest, { promptId, command: choose(view) });
    if (refusal) throw new Error(refusal.refused);
  }
}

async function atFirstBattle(db, title) {
  const [{ id }, luck] = [await openTable(db, GENERAL, { ...REQUEST, title }), seededRandom('freeze')];
  const choose = (view) => hostedGame('campaign').bots.get('random')(view, luck);
  return { id, ...(await playOn(db, id, campaign, choose, ({ prompt }) => prompt.kind === 'battle')) };
}

/** Stores a painted map, a lobby, and a campaign at each kind of prompt. Gives the files that they are exported as. */
export async function storeCampaigns(db) {
  await saveItem(db, guest.player, { id: 'front', file: FRONT, base: 0, writer: 'freeze', serial: 1 });
  await openTable(db, GENERAL, { ...REQUEST, title: 'lobby', lobby: true, seats: ['me', 'friend'] });

  const fixture = { ...(await campaignHost.fixtureFor(db, guest.player, REQUEST)), lobby: undefined };
  for (const [title, state] of statesAtEachPrompt('campaign', JSON.parse(fixture.setup), walkover)) {
    if (title !== 'battle') await openFixture(db, GENERAL, REQUEST, { ...fixture, title, state });
  }
  const fighting = await atFirstBattle(db, 'battle');
  await playOn(db, battleTableOf(fighting.id, 1), skirmish, greedy, ({ round }) => round > 0);

  const { id, live, view, promptId } = await atFirstBattle(db, 'conceded');
  const amendment = { type: 'result', report: walkover(view, 'freeze').report };
  await live.move(guest, { promptId, motion: { type: 'amend', amendment } });
  await live.move(guest, { promptId: promptId + 1, motion: { type: 'concede' } });
  const record = await recordOf(db, await findTable(db, id), await loadMatch(db, id));
  return { 'campaign-map.json': JSON.stringify(FRONT), 'campaign-match.json': writeMatch(record) };
}
