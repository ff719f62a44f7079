import { range } from '../engine/collections';
import type { Game, Table } from '../engine/game';
import { allOrRefusal, isRefusal, refuse } from '../engine/refusal';
import { stackMachine } from '../engine/stack';
import { describeIssues } from '../formats/issues';
import { attack } from './attack/resolve';
import { commandSchema, type Command } from './commands';
import type { BattleEvent } from './events';
import { consequences } from './hooks/carry-out';
import { engagement } from './melee/engagement';
import { fallBack } from './melee/fall-back';
import { melee } from './melee/melee';
import type { BattleState, Vocabulary } from './play';
import type { BattleView } from './prompts';
import { makeChange } from './referee/amend';
import { amendmentSchema } from './referee/changes';
import { freshBattle } from './setup/muster';
import { placement } from './setup/placement';
import { setup } from './setup/setup';
import { firing } from './shooting/shoot';
import { forgetLapsedCalls } from './sight/sight';
import type { Terms } from './terms';
import { reconsiderTurn, turn } from './turn/turn';

export interface SkirmishTypes {
  setup: Terms;
  state: BattleState;
  command: Command;
  event: BattleEvent;
  view: BattleView;
}

const machine = stackMachine<Vocabulary>({
  setup,
  placement,
  turn,
  consequences,
  firing,
  attack,
  engagement,
  melee,
  'fall-back': fallBack,
});

/** The terms never change, so they are shared, and what is cached about their terrain stays valid. */
const copyOf = ({ terms, ...changing }: BattleState): BattleState => ({
  terms,
  ...JSON.parse(JSON.stringify(changing)),
});

/** For seeing where an amendment leads without touching the match's dice. */
const REHEARSAL: Table = { dice: { roll: (count) => range(count).map(() => 6) }, asksEverything: () => false };

/** Runs on to the next prompt, with no command to answer. */
function runOn(state: BattleState, table: Table, earlier: BattleEvent[] = []) {
  const events = machine.run(state, table);
  if (isRefusal(events)) throw new Error(events.refused);
  return { state, events: [...earlier, ...events] };
}

export const skirmish: Game<SkirmishTypes> = {
  setUp: (terms, table) => runOn(freshBattle(terms), table),

  advance(before, command, table) {
    const parsed = commandSchema.safeParse(command);
    if (!parsed.success) return refuse(`That is not a command of this game: ${describeIssues(parsed.error)}`);
    const state = copyOf(before);
    const events = machine.run(state, table, parsed.data);
    if (isRefusal(events)) return events;
    forgetLapsedCalls(state);
    return { state, events };
  },

  prompt: machine.promptOf,

  view(state) {
    const { terms, units, sides, conditions, damagedPieces, coverCalls, result } = state;
    const { turnOrder, round, seat, active, roundsRolled, lastEventfulRound } = state;
    const time = { turnOrder, round, seat, active, roundsRolled, lastEventfulRound };
    return {
      terms,
      units,
      sides,
      conditions,
      damagedPieces,
      coverCalls,
      result,
      ...time,
      prompt: machine.promptOf(state),
    };
  },

  amend(before, amendment) {
    const parsed = amendmentSchema.safeParse(amendment);
    if (!parsed.success) return refuse(`That change cannot be made: ${describeIssues(parsed.error)}`);
    const [changed, prompt] = [copyOf(before), machine.promptOf(before)];
    const events: BattleEvent[] = [];
    const desk = { state: changed, emit: (event: BattleEvent) => void events.push(event) };
    const details = allOrRefusal(parsed.data.map((change) => makeChange(desk, prompt, change)));
    if (isRefusal(details)) return details;
    forgetLapsedCalls(changed);
    reconsiderTurn(changed);
    const make = (table: Table) => runOn(copyOf(changed), table, events);
    return { details: make(REHEARSAL).state.result ? [...details, 'This ends the match.'] : details, make };
  },
};
