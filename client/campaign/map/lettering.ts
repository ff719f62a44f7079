import { sum } from '#shared/engine/collections';

export const LETTER_SIZE = 13;

/** A line is squeezed to fit its room, but a longer one than this many rooms is cut short. */
const MOST_SQUEEZE = 1.35;

const lettersOf = (text: string) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

function emsOf(letter: string): number {
  if (/[ iljtfrI.,:'’-]/.test(letter)) return 0.31;
  if (/[mwMW]/.test(letter)) return 0.9;
  if (/[\p{Lu}\d]/u.test(letter)) return 0.69;
  return (letter.codePointAt(0) ?? 0) > 0x2100 ? 1 : 0.59;
}

/** An estimate, which the drawing then holds the line to. */
export const widthOf = (line: string): number => sum(lettersOf(line).map(emsOf)) * LETTER_SIZE;

function shortened(line: string, room: number): string {
  const letters = lettersOf(line);
  let kept = line;
  while (widthOf(kept) > room * MOST_SQUEEZE && letters.pop()) kept = `${letters.join('').trimEnd()}…`;
  return kept;
}

/** A name in one line, or two if it is too wide, broken at the space that leaves them most even. */
export function linesOf(name: string, room: number): string[] {
  const words = name.split(/\s+/);
  const widest = (lines: string[]) => Math.max(...lines.map(widthOf));
  const breaks = words.slice(1).map((_, last) => [words.slice(0, last + 1).join(' '), words.slice(last + 1).join(' ')]);
  const [best] = widthOf(name) > room ? breaks.toSorted((a, b) => widest(a) - widest(b)) : [];
  return (best ?? [name]).map((line) => shortened(line, room));
}
