import type * as z from 'zod';
import { cachedByIdentity } from '../engine/collections';
import type { Game, Progress, Seat, Table, View } from '../engine/game';
import type { Play } from '../engine/procedure';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import type { stackMachine } from '../engine/stack';
import { describeIssues } from '../formats/issues';
import { SEATS, sideOf } from './board';
import type { ByHand } from './manual';
import type { CardVocabulary } from './play';
import type { Viewer } from './view';

export interface CardGameTypes<V extends CardVocabulary, Terms, Seen extends View> {
  setup: Terms;
  state: V['state'];
  command: V['command'];
  event: V['event'];
  view: Seen;
}

interface CardRules<V extends CardVocabulary, Terms, Seen extends View, Wish> {
  machine: ReturnType<typeof stackMachine<V>>;
  fresh(terms: Terms): V['state'];
  commandSchema: z.ZodType<V['command']>;
  /** An effect by agreement, at any time, in the name of a seat. */
  amendmentSchema: z.ZodType<Wish & { seat: Seat }>;
  byHand: ByHand<V, Wish>;
  wishInWords(state: V['state'], wish: Wish): string;
  viewFor(state: V['state'], viewer: Viewer, prompt: V['prompt'] | null): Seen;
  /** Mixes up all of a seat's cards that nobody may look at. */
  reshuffle(play: Omit<Play<V>, 'call'>, seat: Seat): void;
  /** The zones in which a card is never changed where it lies. */
  piles: readonly string[];
}

/** Makes a game that a table can host out of the rules of a card game. */
export function cardGame<V extends CardVocabulary, Terms, Seen extends View, Wish>(
  rules: CardRules<V, Terms, Seen, Wish>,
): Game<CardGameTypes<V, Terms, Seen>> {
  type State = V['state'];
  const { machine, viewFor, piles } = rules;

  /** No card game uses the engine's plain choice. Listing every move is slow, and each view needs it. */
  const promptOf = cachedByIdentity((state: State) => machine.promptOf(state) as V['prompt'] | null);

  /** What never changes is shared: the cards of a pile, and the lists of a side or a card, which are replaced. */
  function copyOf(state: State): State {
    const sides = state.sides.map((side) => {
      const zones = { ...side.zones };
      for (const [zone, cards] of Object.entries(zones))
        zones[zone] = piles.includes(zone) ? [...cards] : cards.map((laid) => ({ ...laid }));
      return { ...side, zones };
    });
    return { ...JSON.parse(JSON.stringify({ ...state, sides: null })), sides };
  }

  function run(state: State, table: Table, command?: V['command']): Progress<State, V['event']> | Refusal {
    const events = machine.run(state, table, command);
    if (isRefusal(events)) return events;
    const reveals = state.revealed ?? false;
    delete state.revealed;
    const byHand = command?.type === 'by-hand';
    if (byHand && state.result)
      return refuse('That would end the game, which cannot be taken back. Propose it as a change by agreement.');
    if (byHand) for (const event of events) if ('text' in event) event.byHand = true;
    return { state, events, reveals, byHand };
  }

  function runOn(state: State, table: Table): Progress<State, V['event']> {
    const progress = run(state, table);
    if (isRefusal(progress)) throw new Error(progress.refused);
    return progress;
  }

  return {
    setUp: (terms, table) => runOn(rules.fresh(terms), table),

    advance(state, command, table) {
      const parsed = rules.commandSchema.safeParse(command);
      if (!parsed.success) return refuse(`That is not a command of this game: ${describeIssues(parsed.error)}`);
      return run(copyOf(state), table, parsed.data);
    },

    prompt: promptOf,
    view: (state, seat) => viewFor(state, seat, promptOf(state)),
    openView: (state) => viewFor(state, 'everyone', promptOf(state)),

    amend(state, amendment) {
      const { data: wish, error } = rules.amendmentSchema.safeParse(amendment);
      if (error) return refuse(`That change cannot be made: ${describeIssues(error)}`);
      const work = rules.byHand(state, wish, { seat: wish.seat, from: null });
      if (isRefusal(work)) return work;
      return {
        details: [`For ${sideOf(state, wish.seat).name}: ${rules.wishInWords(state, wish)}`],
        make: (table) => runOn(copyOf({ ...state, stack: [...state.stack, work] }), table),
      };
    },

    reshuffle(before, table) {
      const [state, events]: [State, V['event'][]] = [copyOf(before), []];
      for (const seat of SEATS) rules.reshuffle({ ...table, state, emit: (event) => void events.push(event) }, seat);
      return { state, events };
    },
  };
}
