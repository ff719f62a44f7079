import { expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { startMatch, viewOf } from '#shared/engine/match';
import { guideBy } from '../../../client/guide/cards/course';
import { gundamWarCourse } from '../../../client/guide/cards/gundam-war';
import { msWarCourse } from '../../../client/guide/cards/ms-war';
import { seededRandom } from '../../../server/bots/luck';
import { games } from '../../../server/games';
import { hostOf } from '../../../server/tables/hosts';
import { TestMatch } from '../../support/match';

/** On the page, a Unit is sent to a squad first, and the squad is then confirmed. */
const asSent = (command) =>
  command.type === 'send' ? { type: 'sortie', space: [], earth: [], [command.area]: [command.card] } : command;

it.each([
  ['ms-war', msWarCourse, 'Play an M.S.'],
  ['gundam-war', gundamWarCourse, 'Play a Unit'],
])('leads a pupil at %s through a first turn and on to an attack, whatever the shuffle', async (id, course, played) => {
  const { game, bots } = games.get(id);
  const request = { game: id, seats: ['me', 'computer'] };
  const { setup } = await hostOf(request).fixtureFor(null, 'Amuro', request);

  for (const seed of range(6)) {
    const table = new TestMatch(game, startMatch(game, JSON.parse(setup), `shuffle ${seed}`));
    const [marks, heard] = [{ read: [], skipped: [] }, []];
    while (heard.at(-1) !== 'Over to you') {
      const view = viewOf(game, table.match, table.waitingOn ?? 0);
      if (table.waitingOn === 1) {
        table.decide(bots.get('greedy')(view, seededRandom('bot')));
        continue;
      }
      const { title, toRead, errand } = guideBy(course)(view, table.log, marks);
      heard.push(title);
      if (toRead) marks.read.push(toRead);
      if (errand) table.decide(asSent(errand));
    }

    expect(heard).toEqual(expect.arrayContaining(['Your hand', 'Turn one is done', played, 'Attack']));
    expect(table.view.result).toBeNull();
  }
});
