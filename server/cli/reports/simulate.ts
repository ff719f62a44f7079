import { range } from '#shared/engine/collections';
import { hashOfSeed } from '#shared/engine/dice';
import type { GameTypes, Result } from '#shared/engine/game';
import { lookUp } from '#shared/engine/look-up';
import { viewOf, type Match } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { diceOf, recordStep, type RecordedStep } from '#shared/engine/record';
import { loadRays } from '#shared/geometry/rays';
import { counted } from '#shared/skirmish/figures';
import { titleOf } from '#shared/skirmish/narration';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { teamName, teamOf, teamsOf } from '#shared/skirmish/teams';
import type { Terms } from '#shared/skirmish/terms';
import { playBotGame, type BotGame } from '../../bots/bot-game';
import { catalogue } from '../../content';
import { games } from '../../games';
import { InputError, usable } from '../input-error';
import { matchFolder } from '../match-folder';
import { tableAt } from '../named-file';
import { columns, type Report } from '../output';
import type { SimulateOptions } from '../simulate';

/** A game that has run this long is cut off, as one with r.stalemate turned off may never end. */
const MOST_DECISIONS = 20_000;
const PROGRESS_EVERY_MS = 5000;

interface Tally {
  games: number;
  finished: number;
  /** In the order of --bots. */
  wins: number[];
  /** By team, in the scenario's order. A side without allies is a team of one. */
  winsBySide: number[];
  draws: number;
  stalemates: number;
  decisions: number;
  refused: number;
  slowestDecisionMs: number;
}

/** Counts the game's decisions into the tally. Its result is null if it is cut off. */
function playOut(botGame: BotGame<GameTypes>, tally: Tally, tell: (news: string) => void) {
  const { game } = botGame;
  const steps: RecordedStep[] = [];
  let last: Match | null = null;
  let lastTold = performance.now();
  for (const step of playBotGame(botGame)) {
    const { match, command, cause, refused, thinkingMs } = step;
    steps.push(recordStep(game, last, step, cause));
    last = match;
    if (command !== undefined) tally.decisions++;
    if (refused !== undefined) tally.refused++;
    tally.slowestDecisionMs = Math.max(tally.slowestDecisionMs, Math.ceil(thinkingMs));
    if (match.promptId >= MOST_DECISIONS) break;
    if (performance.now() - lastTold < PROGRESS_EVERY_MS) continue;
    tell(`${match.promptId} decisions so far.`);
    lastTold = performance.now();
  }
  const match = present(last, 'a step of the game');
  return { result: viewOf(game, match, null).result, dice: diceOf(game, match), steps };
}

function countResult(tally: Tally, { winners, stalemate }: Result, terms: Terms, botAt: number[]): void {
  tally.finished++;
  if (winners.length === 0) tally.draws++;
  if (stalemate) tally.stalemates++;
  tally.wins = tally.wins.map((wins, bot) => wins + Number(winners.some((seat) => botAt[seat] === bot)));
  tally.winsBySide = tally.winsBySide.map(
    (wins, team) => wins + Number(winners.some((seat) => teamOf({ terms }, seat) === team)),
  );
}

function verdictOn(result: Result | null, players: string[]): string {
  if (!result) return `cut off after ${MOST_DECISIONS} decisions.`;
  const winners = result.winners.map((seat) => players[seat]).join(' and ');
  return `${winners ? `won by ${winners}` : 'drawn'}. ${result.reason}`;
}

const describe = (tally: Tally, names: string[], terms: Terms) =>
  columns([
    ['Games', `${tally.games}, of which ${tally.finished} finished`],
    ...names.map((name, bot) => [`Won by ${name}`, tally.wins[bot] ?? 0]),
    ...tally.winsBySide.map((wins, team) => [`Won as ${teamName(terms, team)}`, wins]),
    ['Draws', tally.draws],
    ['Stalemates', tally.stalemates],
    ['Decisions', `${tally.decisions}, of which ${tally.refused} refused`],
    ['Slowest decision', `${tally.slowestDecisionMs} ms`],
  ]);

export async function simulationReport(options: SimulateOptions): Promise<Report> {
  const hosted = games.get(options.game);
  if (!hosted) throw new InputError(`The game ${options.game} cannot be played yet; so far there is only skirmish.`);
  const bots = options.bots.map((name) => usable(lookUp(hosted.bots, name, 'bot')));
  const scenario = catalogue.scenarios.get(options.scenario) ?? (await tableAt(options.scenario, 'scenario'));
  await loadRays();
  const setup = usable(agreeTerms(scenario, catalogue), options.scenario);
  const { forces } = setup;
  const teams = teamsOf(setup);
  if (bots.length > teams.length) {
    const rivals = counted(teams.length, teams.length < forces.length ? 'team' : 'side');
    throw new InputError(`There are ${bots.length} bots, but the scenario has ${rivals}.`);
  }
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
    const botAt = forces.map(({ team }) => (team + index) % bots.length);
    const seated = botAt.map((bot) => present(bots[bot], 'a bot'));
    const tell = (news: string) => console.error(`Game ${index + 1} of ${options.games}: ${news}`);
    const seed = hashOfSeed(`${options.seed}/${index + 1}`);
    const { result, dice, steps } = playOut({ ...hosted, setup, bots: seated, seed }, tally, tell);
    if (result) countResult(tally, result, setup, botAt);
    const seats = botAt.map((bot, seat) => ({ side: forces[seat]?.name ?? '', name: options.bots[bot] ?? null }));
    save?.(index + 1, { game: options.game, title: titleOf(setup), seats, dice, steps });
    const players = seats.map(({ side, name }) => `${name} (${side})`);
    tell(verdictOn(result, players));
  }
  return { json: tally, text: describe(tally, options.bots, setup) };
}
