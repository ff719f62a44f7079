import { Router } from 'express';
import { allOrRefusal, isRefusal } from '#shared/engine/refusal';
import { LARGEST_MESSAGE } from '#shared/protocol/limits';
import { type BalanceRequest, balanceSchema } from '#shared/protocol/requests';
import { botAt } from '../bots/levels';
import { armiesContest, scenarioContest } from '../simulation/battle-contest';
import type { Database } from '../storage/database';
import { randomSeed } from '../tables/secrets';
import { fetchArmy } from '../tables/skirmish/armies';
import { fetchScenario } from '../tables/skirmish/scenarios';
import type { Backend } from './backend';
import { bodyOf, callerOf } from './callers';
import { orFail } from './http-error';

async function contestFor(db: Database, player: string, request: BalanceRequest) {
  const scenario = await fetchScenario(db, player, request.scenario);
  if (isRefusal(scenario)) return scenario;
  if (!request.armies) return scenarioContest(scenario);
  const fetched = allOrRefusal(await Promise.all(request.armies.map((pick) => fetchArmy(db, player, pick, undefined))));
  if (isRefusal(fetched)) return fetched;
  const armies = fetched.map(({ army }) => army);
  return armiesContest(scenario, armies);
}

/** A check lasts as long as its request, so it stops when whoever asked goes away. */
export const balanceApi = ({ db, checks, guards }: Backend): Router =>
  Router().post(
    '/',
    guards.hostPassword,
    guards.counting('newTables'),
    guards.json(LARGEST_MESSAGE),
    async (request, response) => {
      const leaving = new AbortController();
      response.once('close', () => leaving.abort());
      const [{ player }, asked] = [callerOf(request), bodyOf(request, balanceSchema)];
      const contest = orFail(400, await contestFor(db, player, asked));
      orFail(429, checks.whyNotNow(player));

      // The last header asks a proxy to pass each line on as it comes.
      response.set({ 'Content-Type': 'application/x-ndjson', 'X-Accel-Buffering': 'no' });
      await checks.run({
        player,
        series: { game: 'skirmish', contest, bots: [botAt(asked.level)], seed: randomSeed() },
        games: asked.games,
        signal: leaving.signal,
        tell: (news) => response.write(`${JSON.stringify(news)}\n`),
      });
      response.end();
    },
  );
