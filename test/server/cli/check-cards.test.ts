import { expect, it } from 'vitest';
import fleet from '../../../models/decks/blue-fleet.json';
import { carddata, dek, flock } from '../../support/card-files';
import { jsonOf, scratchFolder, sortie } from './sortie';

const { save } = scratchFolder();
const list = save('carddata.txt', carddata);

it('counts the cards of a list, and of a deck with its list', async () => {
  const answers = await Promise.all([
    jsonOf('check', list),
    jsonOf('check', save('a.dek', dek(flock)), '--with', list),
  ]);

  expect(answers).toMatchObject([
    { kind: 'cards', ok: true, game: 'ms-war', cards: 26 },
    { kind: 'deck', ok: true, game: 'ms-war', cards: 50, problems: [], warnings: [] },
  ]);
});

it('lists the stock decks of Gundam War, and checks one that is typed out', async () => {
  const typed = save('fleet.txt', fleet.lines.map(({ card, count }) => `${count} ${card}`).join('\n'));

  expect(await jsonOf('list decks')).toContainEqual({
    ...{ name: 'blue-fleet', game: 'gundam-war', title: 'Blue Fleet', cards: 50, different: fleet.lines.length },
  });
  expect(await jsonOf('check', typed)).toMatchObject({ kind: 'deck', ok: true, game: 'gundam-war', cards: 50 });
});

it('exits with 1 for a deck that is readable but illegal', async () => {
  const { code, stdout } = await sortie('check --json', save('short.txt', '4 MS-001'), '--with', list);

  expect([code, JSON.parse(stdout)]).toMatchObject([1, { kind: 'deck', ok: false, cards: 4 }]);
});
