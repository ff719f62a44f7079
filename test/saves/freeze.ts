import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { writeMatch } from '#shared/formats/write-match';
import { loadRays } from '#shared/geometry/rays';
import { openDatabase } from '../../server/storage/database';
import { loadMatch } from '../../server/storage/matches';
import { findTable } from '../../server/storage/tables';
import { LiveTable } from '../../server/tables/live-table';
import { fixtureOf, openFixture, openTable } from '../../server/tables/opening';
import { recordOf } from '../../server/tables/replays';
import { sit } from '../../server/tables/seating';
import { hashOf, invitationToken } from '../../server/tables/secrets';
import { TestMatch } from '../support/match';
import { greedy } from '../support/player';
import { skirmish } from '#shared/skirmish/game';
import { FRIEND, OWNER } from './keys';

const FOLDER = 'test/saves/version-1';
if (existsSync(FOLDER)) throw new Error(`${FOLDER} is there already. A released version is never frozen again.`);

await loadRays();
const scratch = mkdtempSync(join(tmpdir(), 'sortie-'));
const db = await openDatabase(scratch);

/** A state at each kind of prompt that the bots come upon, by that kind. */
function statesAtEachPrompt() {
  const states = new Map();
  for (const scenario of ['supply-depot', 'perevalka', 'river-crossing']) {
    for (let game = 0; game < 12; game++) {
      const table = Object.assign(TestMatch.of(scenario, `freeze ${game}`), { asksEverything: true });
      table.playOn(game % 2 ? 'greedy' : 'random', ({ view: { prompt }, match }) => {
        if (!states.has(prompt.topic ?? prompt.kind)) states.set(prompt.topic ?? prompt.kind, match.state);
      });
    }
  }
  return states;
}

/** Two people's table, well into its battle, with a line of chat, a note and a last motion. */
async function playedTable(motion) {
  const { id } = await openTable(db, OWNER, { scenario: 'perevalka', seats: ['me', 'friend'], name: 'José' });
  await sit(db, id, hashOf(FRIEND), { invitation: invitationToken(OWNER, id, 1, 1), name: 'シャア' });
  const live = await LiveTable.load({ db }, id);
  const guests = [OWNER, FRIEND].map((key) => ({ player: hashOf(key), send() {} }));
  await live.join(guests[0]);
  for (let promptId = 0; promptId < 40; promptId++) {
    const view = skirmish.view((await loadMatch(db, id)).state, null);
    await live.decide(guests[view.prompt.seat], { promptId, command: greedy(view) });
  }
  await live.chat(guests[0], { text: 'Good game' });
  await live.note(guests[0], { text: 'Back on Friday' });
  await live.move(guests[0], { promptId: 40, motion });
  return id;
}

for (const [kind, state] of statesAtEachPrompt()) {
  await openFixture(db, OWNER, { seats: ['me', 'me'] }, { ...fixtureOf(state.terms), title: kind, state });
}
await playedTable({ type: 'amend', amendment: [{ type: 'command-points', seat: 0, value: 9 }] });
const finished = await playedTable({ type: 'concede' });
const record = await recordOf(db, await findTable(db, finished), await loadMatch(db, finished));
await db.destroy();

mkdirSync(FOLDER);
writeFileSync(join(FOLDER, 'match.json.br'), brotliCompressSync(writeMatch(record)));
writeFileSync(join(FOLDER, 'sortie.db.br'), brotliCompressSync(readFileSync(join(scratch, 'sortie.db'))));
rmSync(scratch, { recursive: true });
