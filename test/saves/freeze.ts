import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import fc from 'fast-check';
import { armySchema } from '#shared/formats/army';
import { writeArmyText } from '#shared/formats/army-text';
import { writeMatch } from '#shared/formats/write-match';
import { loadRays } from '#shared/geometry/rays';
import { newDesign } from '#shared/skirmish/armies/designing';
import { catalogue } from '../../server/content';
import { databaseIn, openDatabase } from '../../server/storage/database';
import { saveItem, setShare } from '../../server/storage/hangar';
import { loadMatch } from '../../server/storage/matches';
import { findTable } from '../../server/storage/tables';
import { openFixture, openTable } from '../../server/tables/opening';
import { fixtureOf } from '../../server/tables/skirmish/fixture';
import { recordOf } from '../../server/tables/replays';
import { sit } from '../../server/tables/invitations';
import { hashOf, invitationToken, shareToken } from '../../server/tables/secrets';
import { loadTable } from '../support/database';
import { TestMatch } from '../support/match';
import { greedy } from '../support/player';
import { legalArmy, wishes } from '../support/random-army';
import { skirmish } from '#shared/skirmish/game';
import { storeCampaigns } from './campaigns';
import { storeCardGames } from './card-games';
import { storeFurnishedScenario } from './furnished-scenario';
import { COLLECTOR, FRIEND, OWNER } from './keys';
import { kindOf } from './prompt-kind';

const FOLDER = 'test/saves/version-1';
if (existsSync(FOLDER)) throw new Error(`${FOLDER} is there already. A released version is never frozen again.`);

await loadRays();
const scratch = mkdtempSync(join(tmpdir(), 'sortie-'));
const db = await openDatabase(databaseIn(scratch));

function* matchesToSearch() {
  for (const scenario of ['supply-depot', 'perevalka', 'river-crossing']) {
    for (let game = 0; game < 12; game++) yield TestMatch.of(scenario, `freeze ${game}`);
  }
  const depot = catalogue.scenarios.get('supply-depot');
  for (const wished of fc.sample(fc.tuple(wishes, wishes), { seed: 79, numRuns: 30 })) {
    const sides = depot.sides.map((side, seat) => ({ ...side, army: legalArmy(wished[seat], 'planet') }));
    yield TestMatch.of('supply-depot', 'freeze', { sides });
  }
}

/** A state at each kind of prompt that the bots come upon, by that kind. */
function statesAtEachPrompt() {
  const states = new Map();
  for (const [game, table] of [...matchesToSearch()].entries()) {
    table.asksEverything = true;
    table.playOn(game % 2 ? 'greedy' : 'random', ({ view: { prompt }, match }) => {
      if (!states.has(kindOf(prompt))) states.set(kindOf(prompt), match.state);
    });
  }
  return states;
}

/** A design, a shared army with it and an ace, and a lobby that waits with that army. */
async function stockedHangar() {
  const [player, design] = [hashOf(COLLECTOR), newDesign('zeon', 'custom-heron')];
  const { profile, pilot } = catalogue.aces.get('char');
  const army = armySchema.parse({
    ...{ format: 'sortie/army', version: 1, name: '赤い彗星', faction: 'zeon', limit: 1500, profiles: design.units },
    units: [
      { profile, pilot, weapons: ['medium-gun'], paint: design.units[0].miniature.paint },
      { profile: 'custom-heron', name: 'Heron', weapons: ['medium-gun'] },
    ],
  });
  for (const [id, file] of Object.entries({ design, army })) {
    await saveItem(db, player, { id, file, base: 0, writer: 'freeze', serial: 1 });
  }
  await setShare(db, player, 'army', { salt: 'salt', hash: hashOf(shareToken(COLLECTOR, 'salt')) });
  const sides = { seats: ['me', 'friend'], armies: [{ hangar: 'army' }, 'federation-patrol'], limits: [1500, 1500] };
  await openTable(db, COLLECTOR, { scenario: 'supply-depot', lobby: true, ...sides });
  return { design, army };
}

/** Two people's table, well into its battle, with a line of chat, a note and a last motion. */
async function playedTable(motion) {
  const { id } = await openTable(db, OWNER, { scenario: 'perevalka', seats: ['me', 'friend'], name: 'José' });
  await sit(db, id, hashOf(FRIEND), { invitation: invitationToken(OWNER, id, 1, 1), name: 'シャア' });
  const live = await loadTable({ db }, id);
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
const { design, army } = await stockedHangar();
const exported = await storeFurnishedScenario(db, hashOf(COLLECTOR));
await openTable(db, COLLECTOR, { scenario: { hangar: 'scenario' }, seats: ['me', 'me'] });
const files = { ...(await storeCardGames(db)), ...(await storeCampaigns(db)) };
await db.destroy();

mkdirSync(FOLDER);
const hangar = { format: 'sortie/hangar', version: 1, files: [design, army] };
writeFileSync(join(FOLDER, 'hangar.json.br'), brotliCompressSync(JSON.stringify(hangar)));
writeFileSync(join(FOLDER, 'army.txt.br'), brotliCompressSync(writeArmyText(army, catalogue)));
writeFileSync(join(FOLDER, 'scenario.json.br'), brotliCompressSync(exported));
writeFileSync(join(FOLDER, 'match.json.br'), brotliCompressSync(writeMatch(record)));
writeFileSync(join(FOLDER, 'sortie.db.br'), brotliCompressSync(readFileSync(join(scratch, 'sortie.db'))));
for (const [name, text] of Object.entries(files)) writeFileSync(join(FOLDER, `${name}.br`), brotliCompressSync(text));
rmSync(scratch, { recursive: true });
