import fc from 'fast-check';
import { it } from 'vitest';
import { catalogue } from '../../../server/content';
import { legalArmy, wishes } from '../../support/random-army';
import { expectSoundGame, stepsOf } from './sound-game';

/** A longer search can be run by hand, with SORTIE_RUNS and SORTIE_SEED. */
const RUNS = {
  seed: Number(process.env.SORTIE_SEED ?? 79),
  numRuns: Number(process.env.SORTIE_RUNS ?? 6),
  endOnFailure: true,
};

it.each([
  ['supply-depot', 'planet'],
  ['asteroid-field', 'space'],
])('the bots end %s with nothing refused, whatever legal armies they are given', (scenario, theatre) => {
  const bot = fc.constantFrom('random', 'greedy');
  fc.assert(
    fc.property(fc.tuple(wishes, wishes), fc.tuple(bot, bot), fc.boolean(), (wished, bots, asksEverything) => {
      const sides = catalogue.scenarios
        .get(scenario)
        .sides.map((side, seat) => ({ ...side, army: legalArmy(wished[seat], theatre) }));
      expectSoundGame(stepsOf({ scenario, sides, bots, asksEverything }));
    }),
    RUNS,
  );
});
