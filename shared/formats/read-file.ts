import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type * as z from 'zod';
import { isRefusal, refuse, type Refusal } from '../engine/refusal';
import { describeIssues } from './issues';

export const LARGEST_FILE = 1_000_000;

/** UTF-16 is known by its byte order mark, or by the zero byte in an ASCII character. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** What is pasted from a chat or a forum may bring its Markdown fence. Its lines keep their numbers. */
export function unfenced(text: string): string {
  const [fence] = /^\s*```.*/.exec(text) ?? [];
  return fence ? text.replace(fence.trimStart(), '').trimEnd().replace(/```$/, '') : text;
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
    const line = text.slice(0, error.offset).split(/\r\n?|\n/).length;
    const what = printParseErrorCode(error.error)
      .replace(/\B([A-Z])/g, ' $1')
      .toLowerCase();
    const hint = /[“”'‘’]/.test(text.charAt(error.offset)) ? ' Use straight double quotes.' : '';
    return refuse(`The file is not JSON: ${what} on line ${line}.${hint}`);
  } catch {
    return refuse('The file is nested too deeply to be one of ours.');
  }
}

export type FileSchema<T> = z.ZodType<T> & { shape: { format: z.ZodLiteral<string> } };

export const formatOf = (value: unknown): unknown =>
  typeof value === 'object' && value !== null && 'format' in value ? value.format : undefined;

export function checkFile<T>(value: unknown, schema: FileSchema<T>): T | Refusal {
  const wanted = schema.shape.format.value;
  const found = formatOf(value);
  if (found !== wanted) {
    const instead = typeof found === 'string' ? `it says "${found.slice(0, 40)}"` : 'it names no format';
    return refuse(`The file should have "format": "${wanted}", but ${instead}.`);
  }
  const parsed = schema.safeParse(value);
  return parsed.success ? parsed.data : refuse(`The file is not a valid ${wanted}: ${describeIssues(parsed.error)}`);
}

export const overLimit = (limit: number): Refusal => refuse(`The file is over the limit of ${limit / 1e6} MB.`);

/** Reads JSON as people really save it. */
export const readJson = (bytes: Uint8Array, limit: number): { value: unknown } | Refusal =>
  bytes.length > limit ? overLimit(limit) : parseJson(unfenced(decode(bytes)));

export function readFile<T>(bytes: Uint8Array, schema: FileSchema<T>, limit = LARGEST_FILE): T | Refusal {
  const json = readJson(bytes, limit);
  return isRefusal(json) ? json : checkFile(json.value, schema);
}
