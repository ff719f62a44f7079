import { range } from '#shared/engine/collections';
import { decide, viewOf } from '#shared/engine/match';
import { diff } from '#shared/engine/patch';
import { isRefusal } from '#shared/engine/refusal';
import { snap } from '#shared/geometry/measure';
import { loadRays } from '#shared/geometry/rays';
import { skirmish } from '#shared/skirmish/game';
import { pieceId } from '#shared/skirmish/terrain/structures';
import { playBotGame } from '../../server/bots/bot-game';
import { seededRandom } from '../../server/bots/luck';
import { hostedGame } from '../../server/games';

const TIMES = 10;
const GAMES = 2;
const ROUNDS = 4;
const KINDS = ['move', 'shoot'];

/** Perevalka is repeated side by side, and play stays on the first of the copies. */
const widened = (field) => ({ ...field, width: field.width * TIMES });

const inCopies = (items, copyOf) => [
  ...items,
  ...range(TIMES - 1).flatMap((index) => items.map((item) => copyOf(item, index + 1))),
];

const withPieces = (field, pieces) => ({
  ...field,
  pieces: pieces.map((piece, index) => ({ ...piece, id: pieceId(index) })),
});

function moreUnits({ terms, units, ...rest }) {
  const idIn = (id, copy) => `${id}-${copy}`;
  const sheets = inCopies(Object.entries(terms.sheets), ([id, sheet], copy) => [idIn(id, copy), { ...sheet }]);
  const forces = terms.forces.map((force) => ({ ...force, units: inCopies(force.units, idIn) }));
  const moved = (unit, copy) => ({
    ...unit,
    id: idIn(unit.id, copy),
    pose: { ...unit.pose, x: snap(unit.pose.x + terms.field.width * copy) },
  });
  return {
    terms: { ...terms, field: widened(terms.field), forces, sheets: Object.fromEntries(sheets) },
    units: inCopies(units, moved),
    ...rest,
  };
}

function morePiecesAway({ terms, ...rest }) {
  const { field } = terms;
  const moved = (piece, copy) => ({ ...piece, at: [piece.at[0] + field.width * copy, piece.at[1]] });
  return { terms: { ...terms, field: withPieces(widened(field), inCopies(field.pieces, moved)) }, ...rest };
}

/** The added pieces are a third of the size, as ten times the town would bury the table. */
function morePiecesStrewn({ terms, ...rest }) {
  const { field } = terms;
  const random = seededRandom('strewn');
  const strewn = (piece) => ({
    ...piece,
    at: [snap(random() * field.width), snap(random() * field.depth)],
    size: piece.size.map((side) => side / 3),
  });
  return { terms: { ...terms, field: withPieces(field, inCopies(field.pieces, strewn)) }, ...rest };
}

const CASES = { base: (state) => state, moreUnits, morePiecesAway, morePiecesStrewn };

/** The moves and shots of a game between two `greedy` bots, each with the match as it stood. */
function commandsOf(hosted, setup, seed) {
  const bots = range(2).map(() => hosted.bots.get('greedy'));
  const steps = [...playBotGame({ ...hosted, setup, bots, seed })];
  return steps.slice(1).flatMap(({ cause: { seat, command } }, index) => {
    const { match } = steps[index];
    return KINDS.includes(command.type) ? [{ match, decision: { seat, command, promptId: match.promptId } }] : [];
  });
}

/** Milliseconds for each command, or NaN where the larger table refuses it. The terms are new, so nothing is cached. */
function timesOf(commands, enlarge) {
  const terms = structuredClone(enlarge(commands[0].match.state).terms);
  return commands.map(({ match, decision }) => {
    const before = { ...match, state: { ...enlarge(match.state), terms } };
    const shown = viewOf(skirmish, before, null);
    const began = performance.now();
    const step = decide(skirmish, before, decision);
    if (isRefusal(step)) return NaN;
    diff(shown, viewOf(skirmish, step.match, null));
    return performance.now() - began;
  });
}

const percentile = (times, share) =>
  Number(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)].toFixed(3));

/** The same commands on the usual table and on three that are ten times larger. Only those that all four allow count. */
export async function measure() {
  await loadRays();
  const hosted = hostedGame('skirmish');
  const { setup } = await hosted.contestOf({ scenario: 'perevalka' });
  const games = range(GAMES).map((game) => commandsOf(hosted, setup, `scale ${game}`));
  const playAll = () => Object.values(CASES).map((enlarge) => games.flatMap((commands) => timesOf(commands, enlarge)));

  // The first round also warms the compiler up.
  const trial = playAll();
  const isAllowed = (_, command) => trial.every((times) => !Number.isNaN(times[command]));
  const rounds = range(ROUNDS).map(playAll);
  const byCase = (share) =>
    Object.fromEntries(
      Object.keys(CASES).map((name, place) => {
        // A command's best time is the one that the rest of the machine disturbed least.
        const best = trial[place].map((_, command) => Math.min(...rounds.map((round) => round[place][command])));
        return [name, percentile(best.filter(isAllowed), share)];
      }),
    );
  const { base, ...larger } = byCase(0.5);
  return {
    ours: Math.max(...Object.values(larger)),
    baseline: base,
    unit: 'ms a command',
    commands: trial[0].filter(isAllowed).length,
    refused: trial[0].length - trial[0].filter(isAllowed).length,
    medians: { base, ...larger },
    p95: byCase(0.95),
  };
}
