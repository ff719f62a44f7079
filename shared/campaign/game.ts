import type { Game, Progress, Table } from '../engine/game';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import { stackMachine } from '../engine/stack';
import { describeIssues } from '../formats/issues';
import { planAmendment } from './amend';
import { base } from './bases/services';
import { battle } from './battles/battle';
import { amendmentSchema, type Command, commandSchema } from './commands';
import { leastAnswer } from './least-answer';
import type { CampaignEvent, CampaignPrompt, CampaignState, CampaignView, Vocabulary } from './play';
import { freshWar, setup } from './setup';
import { turn } from './turn/turn';
import { seatsPlaying } from './turn/victory';
import { type CampaignTerms, sideName, sideOf } from './war';

export interface CampaignTypes {
  setup: CampaignTerms;
  state: CampaignState;
  command: Command;
  event: CampaignEvent;
  view: CampaignView;
}

const machine = stackMachine<Vocabulary>({ setup, turn, base, battle }, ({ result }) => result !== null);

/** No procedure of this game uses the engine's plain choice. */
const promptOf = (state: CampaignState) => machine.promptOf(state) as CampaignPrompt | null;

const copyOf = ({ terms, ...changing }: CampaignState): CampaignState => ({
  terms,
  ...JSON.parse(JSON.stringify(changing)),
});

/** Whatever is still asked of a side that has conceded is answered for it. */
function run(state: CampaignState, table: Table, command?: Command): CampaignEvent[] | Refusal {
  const events = machine.run(state, table, command);
  const prompt = promptOf(state);
  if (isRefusal(events) || !prompt || prompt.kind === 'battle' || sideOf(state, prompt.seat).standing === 'playing')
    return events;
  const later = run(state, table, leastAnswer(prompt));
  return isRefusal(later) ? later : [...events, ...later];
}

const isFighting = ({ clash }: CampaignState) => Boolean(clash?.gameType);

/** A battle is a match of its own, so nothing can be taken back across its start or its end. */
const progressOf = (
  before: CampaignState,
  state: CampaignState,
  events: CampaignEvent[],
): Progress<CampaignState, CampaignEvent> => ({
  state,
  events,
  seals: isFighting(before) || isFighting(state),
});

function runOn(before: CampaignState, table: Table, change: (state: CampaignState, events: CampaignEvent[]) => void) {
  const [state, earlier]: [CampaignState, CampaignEvent[]] = [copyOf(before), []];
  change(state, earlier);
  const events = run(state, table);
  if (isRefusal(events)) throw new Error(events.refused);
  return progressOf(before, state, [...earlier, ...events]);
}

export const campaign: Game<CampaignTypes> = {
  setUp: (terms, table) => runOn(freshWar(terms), table, () => undefined),

  advance(before, command, table) {
    const parsed = commandSchema.safeParse(command);
    if (!parsed.success) return refuse(`That is not a command of this game: ${describeIssues(parsed.error)}`);
    const state = copyOf(before);
    const events = run(state, table, parsed.data);
    return isRefusal(events) ? events : progressOf(before, state, events);
  },

  prompt: promptOf,

  view(state) {
    const { terms, sides, teams, owners, captured, turnOrder, round, seat, actionsLeft, clash, battles, result } =
      state;
    return {
      terms,
      sides,
      teams,
      owners,
      captured,
      turnOrder,
      round,
      seat,
      actionsLeft,
      clash,
      battles,
      result,
      prompt: promptOf(state),
    };
  },

  hasConceded: (state, seat) => sideOf(state, seat).standing !== 'playing',
  isOut: (state, seat) => sideOf(state, seat).standing !== 'playing',

  concede(before, seat, table) {
    const winners = seatsPlaying(before).filter((other) => other !== seat);
    if (winners.length < 2) return { winners };
    return runOn(before, table, (state, events) => {
      sideOf(state, seat).standing = 'conceded';
      events.push({ type: 'note', seat, text: `${sideName(state, seat)} concedes.` });
      // Nobody is left attacking a side that has gone, or opening a table with it.
      const frame = state.stack.at(-1);
      if (frame?.kind === 'turn') frame.at = 'check';
      if (frame?.kind === 'battle' && (frame.at === 'join' || frame.at === 'game-type')) frame.at = 'gather';
    });
  },

  amend(before, amendment) {
    const parsed = amendmentSchema.safeParse(amendment);
    if (!parsed.success) return refuse(`That change cannot be made: ${describeIssues(parsed.error)}`);
    const agreement = planAmendment(before, parsed.data);
    if (isRefusal(agreement)) return agreement;
    const make = (table: Table) =>
      runOn(before, table, (state, events) =>
        agreement.make({
          ...table,
          state,
          emit: (event) => void events.push(event),
          call: (frame) => void state.stack.push(frame),
        }),
      );
    return { details: agreement.details, make };
  },
};
