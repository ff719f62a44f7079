import { range, unique } from '#shared/engine/collections';
import type { Result } from '#shared/engine/game';
import { lookUp } from '#shared/engine/look-up';
import type { Match } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { diceOf, recordStep, type RecordedStep } from '#shared/engine/record';
import { balanceVerdict, rateInWords, winRate } from '#shared/engine/win-rate';
import { MOST_DECISIONS } from '../../bots/bot-game';
import { hostedGame } from '../../games';
import { pairingOf, playGame, type Series } from '../../simulation/series';
import { contenders, countGame, emptyTally, forcesIn, type Tally } from '../../simulation/tally';
import { InputError, usable } from '../input-error';
import { matchFolder } from '../match-folder';
import { columns, type Report, rounded } from '../output';
import type { SimulateOptions } from '../simulate';

const PROGRESS_EVERY_MS = 5000;

/** Recording a game is slow, so it has steps only if they are wanted. */
function playAloud(series: Series, index: number, tell: (news: string) => void, records: boolean) {
  const { game } = hostedGame(series.game);
  const steps: RecordedStep[] = [];
  let last: Match | null = null;
  let lastTold = performance.now();
  const played = playGame(series, index, (step) => {
    if (records) steps.push(recordStep(game, last, step, step.cause));
    last = step.match;
    if (performance.now() - lastTold >= PROGRESS_EVERY_MS) {
      tell(`${last.promptId} decisions so far.`);
      lastTold = performance.now();
    }
    return true;
  });
  return { played, dice: diceOf(game, present<Match>(last, 'a step of the game')), steps };
}

function verdictOn(result: Result | null, players: string[]): string {
  if (!result) return `cut off after ${MOST_DECISIONS} decisions.`;
  const winners = result.winners.map((seat) => players[seat]).join(' and ');
  return `${winners ? `won by ${winners}` : 'drawn'}. ${result.reason}`;
}

function describe(series: Series, tally: Tally): string {
  const { bots, contest } = series;
  const byBot = contenders(bots, tally.wins);
  const rows = [
    ...byBot.map((bot) => ({ ...bot, how: 'by' })),
    ...contenders(contest.teams, tally.winsBySide).map((side) => ({ ...side, how: 'as' })),
    ...contenders(contest.armies?.names ?? [], tally.winsByArmy).map((army) => ({ ...army, how: 'with' })),
  ];
  const counts = columns([
    ['Games', `${tally.games}, of which ${tally.finished} finished`],
    ...rows.map(({ how, name, wins }) => [`Won ${how} ${name}`, wins]),
    ['Draws', tally.draws],
    ['Stalemates', tally.stalemates],
    ['Decisions', `${tally.decisions}, of which ${tally.refused} refused`],
    ['Slowest decision', `${tally.slowestDecisionMs} ms`],
  ]);
  // A bot that plays only itself has no rate worth giving.
  const weighsBots = unique(bots).length > 1;
  const rated = rows.slice(weighsBots ? 0 : bots.length);
  const rates = columns(rated.map(({ name, wins }) => [name, rateInWords(winRate(wins, tally.games))]));
  const verdict = balanceVerdict(weighsBots && !contest.armies ? byBot : forcesIn(series, tally));
  return `${counts}\n\nWin rates, with their 95% margin of error:\n${rates}\n${verdict}`;
}

function withRates(tally: Tally) {
  const rated = (wins: number) =>
    Object.fromEntries(Object.entries(winRate(wins, tally.games)).map(([name, share]) => [name, rounded(share, 4)]));
  return {
    ...tally,
    winRates: tally.wins.map(rated),
    winRatesBySide: tally.winsBySide.map(rated),
    winRatesByArmy: tally.winsByArmy?.map(rated),
  };
}

export async function simulationReport(options: SimulateOptions): Promise<Report> {
  const { game, games, seed, bots = options.armies ? ['greedy'] : ['greedy', 'random'] } = options;
  const hosted = hostedGame(game);
  for (const name of bots) usable(lookUp(hosted.bots, name, 'bot'));
  const contest = await hosted.contestOf(options);
  if (bots.length > contest.teams.length) throw new InputError(`There are ${bots.length} bots, but ${contest.size}.`);
  const save = options.save === undefined ? undefined : matchFolder(options.save, games);

  const series = { game, contest, bots, seed };
  const tally = emptyTally(series);
  for (const index of range(games)) {
    const pairing = pairingOf(series, index);
    const tell = (news: string) => console.error(`Game ${index + 1} of ${games}: ${news}`);
    const { played, dice, steps } = playAloud(series, index, tell, save !== undefined);
    countGame(tally, pairing, played);
    const seats = pairing.botAt.map((bot, seat) => ({
      side: pairing.sides[seat]?.name ?? '',
      name: bots[bot] ?? null,
    }));
    save?.(index + 1, { game, title: pairing.title, seats, dice, steps });
    const players = seats.map(({ side, name }) => `${name} (${side})`);
    tell(verdictOn(played.result, players));
  }
  return { json: withRates(tally), text: describe(series, tally) };
}
