export interface Run {
  text: string;
  strong: boolean;
}

/** How wide a run is at a size of 1. */
export type Measure = (run: Run) => number;

const GRAPHEMES = new Intl.Segmenter(undefined, { granularity: 'grapheme' });
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
/** A word and the space after it. Japanese and Chinese may break after any character, but not before a stop. */
const WORD = new RegExp(`(?:[${UNSPACED}][\\p{M}、。ー」』）！？]*|[^\\s${UNSPACED}]+)\\s*`, 'gu');

const graphemesOf = (text: string) => [...GRAPHEMES.segment(text)].map(({ segment }) => segment);

/** As its first letter goes. */
export const readsLeftwards = (text: string): boolean => /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);

/** Breaks between words, and inside one only if it is wider than a whole line. */
export function wrap(runs: Run[], width: number, measure: Measure): Run[][] {
  const lines: Run[][] = [];
  let used = 0;
  for (const { text, strong } of runs) {
    const inked = (piece: string) => measure({ text: piece.trimEnd(), strong });
    const words = text.replace(/\s+/g, ' ').match(WORD) ?? [];
    for (const piece of words.flatMap((word) => (inked(word) > width ? graphemesOf(word) : [word]))) {
      if (lines.length === 0 || (piece !== ' ' && used + inked(piece) > width)) {
        lines.push([]);
        used = 0;
      }
      const line = lines.at(-1)!;
      const last = line.at(-1);
      // Joined up again, as Arabic letters take their shape from their neighbours.
      if (last?.strong === strong) last.text += piece;
      else line.push({ text: piece, strong });
      used += measure({ text: piece, strong });
    }
  }
  return lines;
}

export interface Room {
  width: number;
  height: number;
  largest: number;
  /** Between lines and between paragraphs, as shares of the size. */
  leading: number;
  gap: number;
}

export interface Fitted {
  size: number;
  height: number;
  paragraphs: Run[][][];
}

/** The largest size at which all of it fits. Nothing is ever cut off. */
export function fit(paragraphs: Run[][], room: Room, measure: Measure): Fitted {
  for (let size = room.largest; ; size *= 0.95) {
    const wrapped = paragraphs.map((runs) => wrap(runs, room.width / size, measure));
    const height = size * (wrapped.flat().length * room.leading + Math.max(0, wrapped.length - 1) * room.gap);
    if (height <= room.height) return { size, height, paragraphs: wrapped };
  }
}
