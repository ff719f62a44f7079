import { range } from '#shared/engine/collections';
import { hashOfSeed } from '#shared/engine/dice';
import type { GameTypes, Result } from '#shared/engine/game';
import { lookUp } from '#shared/engine/look-up';
import { viewOf, type Match } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { diceOf, recordStep, type RecordedStep } from '#shared/engine/record';
import { type BotGame, countStep, type Effort, MOST_DECISIONS, playBotGame } from '../../bots/bot-game';
import { hostedGame } from '../../games';
import type { Contest } from '../contests/contest';
import { InputError, usable } from '../input-error';
import { matchFolder } from '../match-folder';
import { columns, type Report } from '../output';
import type { SimulateOptions } from '../simulate';

const PROGRESS_EVERY_MS = 5000;

interface Tally extends Effort {
  games: number;
  finished: number;
  /** In the order of --bots. */
  wins: number[];
  /** By team, in the order of the scenario's sides or of --decks. A side without allies is a team of one. */
  winsBySide: number[];
  draws: number;
  stalemates: number;
}

/** Counts the game's decisions into the tally. Its result is null if it is cut off. Recording it is slow. */
function playOut(botGame: BotGame<GameTypes>, tally: Tally, tell: (news: string) => void, records: boolean) {
  const { game } = botGame;
  const steps: RecordedStep[] = [];
  let last: Match | null = null;
  let lastTold = performance.now();
  for (const step of playBotGame(botGame)) {
    const { match, cause } = step;
    if (records) steps.push(recordStep(game, last, step, cause));
    last = match;
    countStep(tally, step);
    if (match.promptId >= MOST_DECISIONS) break;
    if (performance.now() - lastTold < PROGRESS_EVERY_MS) continue;
    tell(`${match.promptId} decisions so far.`);
    lastTold = performance.now();
  }
  const match = present(last, 'a step of the game');
  return { result: viewOf(game, match, null).result, dice: diceOf(game, match), steps };
}

function countResult(tally: Tally, { winners, stalemate }: Result, { sides }: Contest, botAt: number[]): void {
  tally.finished++;
  if (winners.length === 0) tally.draws++;
  if (stalemate) tally.stalemates++;
  tally.wins = tally.wins.map((wins, bot) => wins + Number(winners.some((seat) => botAt[seat] === bot)));
  tally.winsBySide = tally.winsBySide.map(
    (wins, team) => wins + Number(winners.some((seat) => sides[seat]?.team === team)),
  );
}

function verdictOn(result: Result | null, players: string[]): string {
  if (!result) return `cut off after ${MOST_DECISIONS} decisions.`;
  const winners = result.winners.map((seat) => players[seat]).join(' and ');
  return `${winners ? `won by ${winners}` : 'drawn'}. ${result.reason}`;
}

const describe = (tally: Tally, names: string[], { teams }: Contest) =>
  columns([
    ['Games', `${tally.games}, of which ${tally.finished} finished`],
    ...names.map((name, bot) => [`Won by ${name}`, tally.wins[bot] ?? 0]),
    ...tally.winsBySide.map((wins, team) => [`Won as ${teams[team]}`, wins]),
    ['Draws', tally.draws],
    ['Stalemates', tally.stalemates],
    ['Decisions', `${tally.decisions}, of which ${tally.refused} refused`],
    ['Slowest decision', `${tally.slowestDecisionMs} ms`],
  ]);

export async function simulationReport(options: SimulateOptions): Promise<Report> {
  const hosted = hostedGame(options.game);
  const bots = options.bots.map((name) => usable(lookUp(hosted.bots, name, 'bot')));
  const contest = await hosted.contestOf(options);
  const { setup, title, sides, teams, size } = contest;
  if (bots.length > teams.length) throw new InputError(`There are ${bots.length} bots, but ${size}.`);
  const save = options.save === undefined ? undefined : matchFolder(options.save, options.games);

  const counts = { draws: 0, stalemates: 0, decisions: 0, refused: 0, slowestDecisionMs: 0 };
  const tally: Tally = {
    games: options.games,
    finished: 0,
    wins: bots.map(() => 0),
    winsBySide: teams.map(() => 0),
    ...counts,
  };
  for (const index of range(options.games)) {
    // Allies get the same bot, so that a win is one bot's alone.
    const botAt = sides.map(({ team }) => (team + index) % bots.length);
    const seated = botAt.map((bot) => present(bots[bot], 'a bot'));
    const tell = (news: string) => console.error(`Game ${index + 1} of ${options.games}: ${news}`);
    const seed = hashOfSeed(`${options.seed}/${index + 1}`);
    const names = botAt.map((bot) => present(options.bots[bot], 'a bot'));
    const referee = (view: unknown, own: string) => contest.referee?.(view, names, own, tally);
    const { result, dice, steps } = playOut(
      { ...hosted, setup, bots: seated, seed, referee },
      tally,
      tell,
      save !== undefined,
    );
    if (result) countResult(tally, result, contest, botAt);
    const seats = botAt.map((bot, seat) => ({ side: sides[seat]?.name ?? '', name: options.bots[bot] ?? null }));
    save?.(index + 1, { game: options.game, title, seats, dice, steps });
    const players = seats.map(({ side, name }) => `${name} (${side})`);
    tell(verdictOn(result, players));
  }
  return { json: tally, text: describe(tally, options.bots, contest) };
}
