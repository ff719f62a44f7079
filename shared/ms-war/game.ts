import { cachedByIdentity } from '../engine/collections';
import type { Game, Progress, Table } from '../engine/game';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import { describeIssues } from '../formats/issues';
import { locate, nameOf, SEATS, sideOf, type Zone, ZONES } from './board';
import { amendmentSchema, type Command, commandSchema } from './commands';
import type { DuelTerms } from './deck';
import { machine } from './machine';
import { byHand, whyNotByHand } from './manual';
import { shuffleSupply } from './moving';
import type { DuelEvent, DuelPrompt, DuelState } from './play';
import { freshDuel } from './setup';
import { effectInWords } from './text/phrases';
import { type DuelView, viewFor } from './view';

export interface MsWarTypes {
  setup: DuelTerms;
  state: DuelState;
  command: Command;
  event: DuelEvent;
  view: DuelView;
}

/** No procedure of this game uses the engine's plain choice. Listing every move is slow, and each view needs it. */
const promptOf = cachedByIdentity((state: DuelState) => machine.promptOf(state) as DuelPrompt | null);

/** A card in one of these is never changed where it lies. */
const PILES: Zone[] = ['supply', 'hand', 'dry-dock', 'defunct'];

/** What never changes is shared: the lists of cards, the cards of a pile, and a card's own lists, which are replaced. */
function copyOf(state: DuelState): DuelState {
  const sides = state.sides.map((side) => {
    const zones = { ...side.zones };
    for (const zone of ZONES)
      zones[zone] = PILES.includes(zone) ? [...zones[zone]] : zones[zone].map((laid) => ({ ...laid }));
    return { ...side, zones };
  });
  return { ...JSON.parse(JSON.stringify({ ...state, sides: null })), sides };
}

function run(working: DuelState, table: Table, command?: Command): Progress<DuelState, DuelEvent> | Refusal {
  const events = machine.run(working, table, command);
  const { revealed = false, ...state } = working;
  if (isRefusal(events)) return events;
  const isByHand = command?.type === 'by-hand';
  if (isByHand && state.result)
    return refuse('That would end the game, which cannot be taken back. Propose it as a change by agreement.');
  if (isByHand) for (const event of events) if ('text' in event) event.byHand = true;
  return { state, events, reveals: revealed, byHand: isByHand };
}

function runOn(state: DuelState, table: Table): Progress<DuelState, DuelEvent> {
  const progress = run(state, table);
  if (isRefusal(progress)) throw new Error(progress.refused);
  return progress;
}

export const msWar: Game<MsWarTypes> = {
  setUp: (terms, table) => runOn(freshDuel(terms), table),

  advance(state, command, table) {
    const parsed = commandSchema.safeParse(command);
    if (!parsed.success) return refuse(`That is not a command of this game: ${describeIssues(parsed.error)}`);
    return run(copyOf(state), table, parsed.data);
  },

  prompt: promptOf,
  view: (state, seat) => viewFor(state, seat, promptOf(state)),
  openView: (state) => viewFor(state, 'everyone', promptOf(state)),

  amend(state, amendment) {
    const parsed = amendmentSchema.safeParse(amendment);
    if (!parsed.success) return refuse(`That change cannot be made: ${describeIssues(parsed.error)}`);
    const { seat, effect, target } = parsed.data;
    const objection = whyNotByHand(state, null, parsed.data);
    if (objection) return objection;
    const aimed = 'on' in effect && effect.on === 'target' ? locate(state, target)?.laid : undefined;
    const words = effectInWords(effect, { target: aimed ? nameOf(state, aimed) : '', self: '' });
    function make(table: Table) {
      const changed = copyOf(state);
      changed.stack.push(byHand({ effect, target }, { seat, from: null }));
      return runOn(changed, table);
    }
    return { details: [`For ${sideOf(state, seat).name}: ${words}`], make };
  },

  reshuffle(before, table) {
    const [state, events]: [DuelState, DuelEvent[]] = [copyOf(before), []];
    for (const seat of SEATS) shuffleSupply({ ...table, state, emit: (event) => void events.push(event) }, seat);
    return { state, events };
  },
};
