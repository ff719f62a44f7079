import { afterAll, beforeAll, expect, it } from 'vitest';
import { decide, viewOf, waitingOn } from '#shared/engine/match';
import { makeMotion } from '#shared/engine/motions';
import { isRefusal } from '#shared/engine/refusal';
import { optionsSchema } from '#shared/formats/scenario';
import { seededRandom } from '../../../server/bots/luck';
import { hostedGame } from '../../../server/games';
import { loadMatch, momentOf, SNAPSHOT_EVERY, storeMoment } from '../../../server/storage/matches';
import { openTable } from '../../../server/tables/opening';
import { freshDatabase } from '../../support/database';

let db, dispose;
beforeAll(async () => void ({ db, dispose } = await freshDatabase()));
afterAll(() => dispose());

const MOTIONS = [{ type: 'take-back' }, { type: 'roll', dice: 2, purpose: '' }, { type: 'agree' }, { type: 'decline' }];

/** Mostly a decision that hurries nobody to the end, and otherwise a motion from either seat. */
function nextStep({ game, fallback, bots }, match, luck) {
  const { promptId, proposal } = match;
  const seat = waitingOn(game, match);
  if (proposal || luck() < 0.3) {
    const [mover, motion] = [Math.floor(luck() * 2), MOTIONS[Math.floor(luck() * MOTIONS.length)]];
    const voices = [0, 1].map((each) => (each === mover ? 'mine' : 'theirs'));
    return makeMotion(game, match, { seat: mover, voices, promptId, motion });
  }
  const command = (luck() < 0.3 ? bots.get('random') : fallback)(viewOf(game, match, seat), luck);
  return decide(game, match, { seat, promptId, command });
}

it.each([
  { scenario: 'supply-depot', options: optionsSchema.parse({ stalemate: false }) },
  { game: 'ms-war' },
  { game: 'gundam-war' },
])(
  'loads game %# as it was in memory, before and after a snapshot, through take-backs and requests',
  async (request) => {
    const { id } = await openTable(db, 'k'.repeat(48), { ...request, seats: ['me', 'me'] });
    const [hosted, luck] = [hostedGame(request.game ?? 'skirmish'), seededRandom('stored')];
    let match = await loadMatch(db, id);

    while (match.promptId < SNAPSHOT_EVERY + 30 && waitingOn(hosted.game, match) !== null) {
      const step = nextStep(hosted, match, luck);
      if (isRefusal(step)) continue;
      const moment = momentOf(hosted.game, match, step, { kind: 'decision', seat: 0, command: null });
      await db.transaction().execute((trx) => storeMoment(trx, id, moment));
      match = step.match;
      if (match.promptId % 25 === 0) expect(await loadMatch(db, id)).toEqual(match);
    }

    expect(match.promptId).toBeGreaterThan(SNAPSHOT_EVERY);
    expect(await loadMatch(db, id)).toEqual(match);
  },
);
