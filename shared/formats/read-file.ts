import {
  findNodeAtLocation,
  getLocation,
  type Node,
  parse,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type * as z from 'zod';
import { isRefusal, refuse, type Refusal } from '../engine/refusal';
import { describeIssues, type LineOf, thingAt } from './issues';

/** Western text read as Shift JIS gives broken pairs and stray kanji, but neither kana nor the names of colours. */
const isJapanese = (text: string) =>
  !text.slice(0, -1).includes('\ufffd') && /[ぁ-ヶ]{2}|[青緑黒赤茶白紫枚]/.test(text);

/** UTF-16 is known by its byte order mark, or by the zero byte in an ASCII character. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const japanese = new TextDecoder('shift_jis').decode(bytes);
    return isJapanese(japanese) ? japanese : new TextDecoder('windows-1252').decode(bytes);
  }
}

/** What is pasted from a chat or a forum may bring its Markdown fence. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const [fence] = /^\s*```.*/.exec(text) ?? [];
  return fence ? text.replace(fence.trimStart(), '').trimEnd().replace(/```$/, '') : text;
}

export interface Json {
  value: unknown;
  /** Of its text. */
  length: number;
  lineOf: LineOf;
}

const lineAt = (text: string, offset: number) => (text.slice(0, offset).match(/\r\n?|\n/g)?.length ?? 0) + 1;

/** The text is parsed for positions only once there is a fault to place. What is missing is placed at its parent. */
function linesOf(text: string): LineOf {
  let tree: Node | undefined;
  return function lineOf(path): number {
    try {
      tree ??= parseTree(text, [], { allowTrailingComma: true });
    } catch {
      // It is nested too deeply to be placed.
      return 1;
    }
    const steps = path.filter((key) => typeof key !== 'symbol');
    const node = tree && findNodeAtLocation(tree, steps);
    return node || path.length === 0 ? lineAt(text, node?.offset ?? 0) : lineOf(path.slice(0, -1));
  };
}

function parseJson(text: string): { value: unknown } | Refusal {
  if (text.trim() === '') return refuse('The file is empty.');
  try {
    return { value: JSON.parse(text) };
  } catch {
    return parseLeniently(text);
  }
}

/** Comments and trailing commas are let through, as people who type JSON leave them. */
function parseLeniently(text: string): { value: unknown } | Refusal {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (!error) return { value };
    const thing = thingAt(getLocation(text, error.offset).path);
    const place = `on line ${lineAt(text, error.offset)}${thing ? `, at ${thing}` : ''}`;
    if (text.slice(error.offset + error.length).trim() === '' && !text.trimEnd().endsWith('}'))
      return refuse(`The file is not JSON: it breaks off ${place}.`);
    const what = printParseErrorCode(error.error)
      .replace(/\B([A-Z])/g, ' $1')
      .toLowerCase();
    const hint = /[“”'‘’]/.test(text.charAt(error.offset)) ? ' Use straight double quotes.' : '';
    return refuse(`The file is not JSON: ${what} ${place}.${hint}`);
  } catch {
    return refuse('The file is nested too deeply to be one of ours.');
  }
}

type Headed = { shape: { format: z.ZodLiteral<string> } };

/** A format that differs by game is a union, whose options all have one header. */
export type FileSchema<T> = z.ZodType<T> & (Headed | { options: readonly [Headed, ...Headed[]] });

export const formatFor = (schema: FileSchema<unknown>): string =>
  ('shape' in schema ? schema : schema.options[0]).shape.format.value;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const formatOf = (value: unknown): unknown => (isRecord(value) ? value['format'] : undefined);

/** A newer file may hold anything, so nothing else in it is judged. A scenario's map has a version of its own. */
function whyTooNew({ version, map }: Record<string, unknown>): Refusal | undefined {
  const newest = [version, isRecord(map) && map['version']].find((each) => typeof each === 'number' && each > 1);
  return newest
    ? refuse(`The file is of version ${newest}, and needs a newer Sortie: this one reads version 1.`)
    : undefined;
}

export function checkFile<T>(value: unknown, schema: FileSchema<T>, lineOf?: LineOf): T | Refusal {
  const wanted = formatFor(schema);
  const found = formatOf(value);
  if (!isRecord(value) || found !== wanted) {
    const instead = typeof found === 'string' ? `it says "${found.slice(0, 40)}"` : 'it names no format';
    return refuse(`The file should have "format": "${wanted}", but ${instead}.`);
  }
  // "$schema" is for text editors.
  const { $schema: _, ...file } = value;
  const parsed = whyTooNew(file) ?? schema.safeParse(file);
  if (isRefusal(parsed)) return parsed;
  return parsed.success
    ? parsed.data
    : refuse(`The file is not a valid ${wanted}: ${describeIssues(parsed.error, lineOf)}`);
}

export const overLimit = (limit: number): Refusal => refuse(`The file is over the limit of ${limit / 1e6} MB.`);

/** Reads JSON as people really save it. */
export function readJson(bytes: Uint8Array, limit: number): Json | Refusal {
  if (bytes.length > limit) return overLimit(limit);
  const text = unfenced(decode(bytes));
  const parsed = parseJson(text);
  return isRefusal(parsed) ? parsed : { value: parsed.value, length: text.length, lineOf: linesOf(text) };
}
