import { Unusable } from '../unusable';

/** Some exporters write the decimal comma of their own country. */
export function numberIn(word = ''): number {
  const number = word === '' ? NaN : Number(word);
  return Number.isNaN(number) && word.includes(',') ? Number(word.replace(',', '.')) : number;
}

export function faultAt(text: string, offset: number, fault: string): Unusable {
  let line = 1;
  for (const _ of text.slice(0, offset).matchAll(/\r\n?|\n/g)) line++;
  return new Unusable(`The model is cut off or damaged at line ${line}: ${fault}.`);
}

const LONGEST_STATEMENT = 1_000_000;

/** The lines of an OBJ or MTL file, without comments. A backslash joins a line to the next. */
export function eachStatement(text: string, hear: (keyword: string, words: string[], offset: number) => void): void {
  let begun = '';
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const whole = begun + line.trim();
    if (whole.length > LONGEST_STATEMENT) throw faultAt(text, index, 'the line is over a million characters long');
    begun = whole.endsWith('\\') && !whole.startsWith('#') ? `${whole.slice(0, -1)} ` : '';
    if (begun) continue;
    const words = whole.split(/\s+/);
    const keyword = words.shift()!.toLowerCase();
    // A name may hold a # of its own, as in "Material #25".
    const comment = keyword.length <= 2 && whole.includes('#') ? words.findIndex((word) => word.startsWith('#')) : -1;
    hear(keyword, comment < 0 ? words : words.slice(0, comment), index);
  }
}
