import type { Table } from './game';
import { present } from './present';
import type { ChoicePrompt, Frame, Next, Play, Position, Procedures, Vocabulary } from './procedure';
import { isRefusal, refuse, type Refusal } from './refusal';

/** Far more than any command needs; it turns an endless loop in the rules into an error. */
const MOST_STEPS = 100_000;

/** Runs a game's procedures over the stack of frames in its state. Once it `isOver`, all pending work is dropped. */
export function stackMachine<V extends Vocabulary>(procedures: Procedures<V>, isOver?: (state: V['state']) => boolean) {
  // A frame's kind picks the procedure written for that frame, which the compiler cannot follow.
  const positions = procedures as unknown as Record<string, Record<string, Position<V, Frame>>>;
  const positionOf = ({ kind, at }: Frame) => present(positions[kind]?.[at], `the step ${kind}/${at}`);

  function promptOf(state: V['state']): V['prompt'] | ChoicePrompt | null {
    const frame = state.stack.at(-1);
    if (!frame) return null;
    const position = positionOf(frame);
    if (typeof position === 'function') throw new Error(`The stack rests on the step ${frame.kind}/${frame.at}.`);
    if ('ask' in position) return position.ask(state, frame);
    const { seat, question, options } = position.offer(state, frame);
    const shown = options.map(({ id, label, detail }) => ({ id, label, ...(detail && { detail }) }));
    return { kind: 'choice', seat, topic: frame.at, question, options: shown };
  }

  function answer(play: Play<V>, frame: Frame, command: V['command']): Next<Frame> | Refusal {
    const position = positionOf(frame);
    if (typeof position === 'function') return refuse('Nothing is being asked.');
    if ('ask' in position) return position.answer(play, frame, command);
    const { question, options } = position.offer(play.state, frame);
    const chosen = options.find(({ id }) => 'option' in command && command.option === id);
    return chosen ? chosen.take(play) : refuse(`Pick one of the options first: ${question}`);
  }

  /** Takes the frame's next step, or gives null if it has to wait for a player. */
  function stepUnasked(play: Play<V>, frame: Frame): Next<Frame> | null {
    const position = positionOf(frame);
    if (typeof position === 'function') return position(play, frame);
    if ('ask' in position) return null;
    const { seat, routine, options } = position.offer(play.state, frame);
    const worthAsking = options.length > 1 && (!routine || play.asksEverything(seat));
    return worthAsking ? null : present(options[0], `an option at ${frame.kind}/${frame.at}`).take(play);
  }

  /** Changes `state` in place: answers the open prompt, if given a command, and runs on to the next one. */
  function run(state: V['state'], table: Table, command?: V['command']): V['event'][] | Refusal {
    const events: V['event'][] = [];
    const called: Frame[] = [];
    const play: Play<V> = {
      ...table,
      state,
      emit: (event) => void events.push(event),
      call: (frame) => void called.unshift(frame),
    };

    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const frame = state.stack.at(-1);
      if (!frame) return events;
      const next = command && steps === 0 ? answer(play, frame, command) : stepUnasked(play, frame);
      if (next === null) return events;
      if (isRefusal(next)) return next;
      if (next === 'done') state.stack.pop();
      else frame.at = next;
      state.stack.push(...called.splice(0));
      if (isOver?.(state)) state.stack = [];
    }
    throw new Error(`The rules did not come to rest within ${MOST_STEPS} steps.`);
  }

  return { promptOf, run };
}
