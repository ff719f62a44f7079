import type { Play } from '../play';
import type { Consequence } from './consequence';
import type { Sourced } from './rule';

/** Has the referee carry out what some rules answered in a window. */
export function react(play: Pick<Play, 'call'>, answers: Sourced<Consequence[]>[]): void {
  for (const { source, value } of answers) play.call({ kind: 'consequences', at: 'next', source, queue: value });
}
