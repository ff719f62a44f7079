import type { MatchRecord } from '../engine/record';

/** JSON with a step on each line, so that a person can find their way in it. */
export function writeMatch({ steps, ...about }: MatchRecord): string {
  const head = JSON.stringify({ format: 'sortie/match', version: 1, ...about }).slice(0, -1);
  return `${head},"steps":[\n${steps.map((step) => JSON.stringify(step)).join(',\n')}\n]}\n`;
}
