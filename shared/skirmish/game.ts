import type { Game, Table } from '../engine/game';
import { matchFrom, tableFor } from '../engine/match';
import { allOrRefusal, isRefusal, refuse } from '../engine/refusal';
import { stackMachine } from '../engine/stack';
import { describeIssues } from '../formats/issues';
import { airDrift } from './air/drift';
import { ambush } from './ambush/ambush';
import { attack } from './attack/resolve';
import { type Command, commandSchema } from './commands';
import { copyOf, shareUnchanged } from './copy';
import { fate } from './damage/fate';
import type { BattleEvent } from './events';
import { consequences } from './hooks/carry-out';
import { leastAnswer } from './least-answer';
import { engagement } from './melee/engagement';
import { fallBack } from './melee/fall-back';
import { melee } from './melee/melee';
import { pursuit } from './melee/pursuit';
import { placement } from './placing/placement';
import type { BattleState, Vocabulary } from './play';
import type { BattleView } from './prompts';
import { makeChange } from './referee/amend';
import { amendmentSchema } from './referee/changes';
import { freshBattle } from './setup/muster';
import { setup } from './setup/setup';
import { firing, shooting } from './shooting/firing';
import { forgetLapsedCalls } from './sight/sight';
import { spaceDrift } from './space/drift';
import { seatsOfTeam } from './teams';
import type { Terms } from './terms';
import { boarding } from './transport/manoeuvres';
import { grant } from './turn/grant';
import { reconsiderTurn, turn } from './turn/turn';
import { forceOf, sideOf } from './units';
import { teamsAmong } from './victory/survival';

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
  grant,
  shooting,
  firing,
  attack,
  fate,
  engagement,
  melee,
  'fall-back': fallBack,
  pursuit,
  ambush,
  boarding,
  'air-drift': airDrift,
  'space-drift': spaceDrift,
});

/** A prompt can take odds or Sight to work out, and is read for every view. A state that `advance` gave never changes. */
const promptsAfter = new WeakMap<BattleState, BattleView['prompt']>();

const promptOf = (state: BattleState) => promptsAfter.get(state) ?? machine.promptOf(state);

/** For seeing where an amendment leads without touching the match's dice. Its own must vary, or a tie never breaks. */
const rehearsal = (): Table => tableFor(matchFrom(null, 'rehearsal'), { asksEverything: () => true });

/** Whatever is still asked of a player who has conceded is answered for them. */
function answerForTheAbsent(state: BattleState, table: Table): BattleEvent[] {
  const prompt = state.sides.some(({ standing }) => standing === 'conceded') && machine.promptOf(state);
  if (!prompt || sideOf(state, prompt.seat).standing !== 'conceded') return [];
  const mayPass = prompt.kind === 'deploy' && prompt.mayPass;
  const events = machine.run(state, table, mayPass ? { type: 'pass' } : leastAnswer(prompt));
  if (isRefusal(events)) throw new Error(events.refused);
  return [...events, ...answerForTheAbsent(state, table)];
}

/** Runs on to the next prompt, with no command to answer. */
function runOn(state: BattleState, table: Table, earlier: BattleEvent[] = []) {
  const events = machine.run(state, table);
  if (isRefusal(events)) throw new Error(events.refused);
  return { state, events: [...earlier, ...events, ...answerForTheAbsent(state, table)] };
}

export const skirmish: Game<SkirmishTypes> = {
  setUp: (terms, table) => runOn(freshBattle(terms), table),

  advance(before, command, table) {
    const parsed = commandSchema.safeParse(command);
    if (!parsed.success) return refuse(`That is not a command of this game: ${describeIssues(parsed.error)}`);
    const state = copyOf(before);
    const events = machine.run(state, table, parsed.data);
    if (isRefusal(events)) return events;
    events.push(...answerForTheAbsent(state, table));
    forgetLapsedCalls(state);
    shareUnchanged(state, before);
    promptsAfter.set(state, machine.promptOf(state));
    return { state, events };
  },

  prompt: promptOf,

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
      ...(state.grant && { grant: state.grant }),
      prompt: promptOf(state),
    };
  },

  hasConceded: (state, seat) => sideOf(state, seat).standing === 'conceded',
  isOut: (state, seat) => sideOf(state, seat).standing !== 'playing',

  concede(before, seat, table) {
    const state = copyOf(before);
    sideOf(state, seat).standing = 'conceded';
    const [left, another] = teamsAmong(
      state,
      state.sides.flatMap(({ standing }, each) => (standing === 'playing' ? [each] : [])),
    );
    if (another === undefined) return { winners: left === undefined ? [] : seatsOfTeam(state.terms, left) };

    reconsiderTurn(state);
    return runOn(state, table, [{ type: 'note', seat, text: `${forceOf(state, seat).name} concedes.` }]);
  },

  amend(before, amendment) {
    const parsed = amendmentSchema.safeParse(amendment);
    if (!parsed.success) return refuse(`That change cannot be made: ${describeIssues(parsed.error)}`);
    const [changed, prompt] = [copyOf(before), promptOf(before)];
    const events: BattleEvent[] = [];
    const desk = { state: changed, emit: (event: BattleEvent) => void events.push(event) };
    const details = allOrRefusal(parsed.data.map((change) => makeChange(desk, prompt, change)));
    if (isRefusal(details)) return details;
    forgetLapsedCalls(changed);
    reconsiderTurn(changed);
    const make = (table: Table) => runOn(copyOf(changed), table, events);
    return { details: make(rehearsal()).state.result ? [...details, 'This ends the match.'] : details, make };
  },
};
