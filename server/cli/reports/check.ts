import { decisionsIn, diceFaults } from '#shared/engine/record';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { checkAnyMatch } from '#shared/formats/any-match';
import { HANGAR_KINDS, LARGEST_IMPORT, syntaxOf } from '#shared/formats/hangar-file';
import { LARGEST_MATCH_FILE } from '#shared/formats/match';
import { formatOf, overLimit, readJson } from '#shared/formats/read-file';
import { bytesOf } from '../named-file';
import type { Report } from '../output';
import { checkImport } from './check-import';
import { checkModel, holdsModel } from './check-model';

export interface Findings {
  /** What the kind of file also gives, in JSON. */
  facts?: object;
  /** The same for people. */
  summary?: string;
  problems?: string[];
  warnings?: string[];
}

function checkRecord(file: unknown): Findings | Refusal {
  const record = checkAnyMatch(file);
  if (isRefusal(record)) return record;
  const [decisions, faults] = [decisionsIn(record), diceFaults(record)];
  if (!faults) {
    const warning = 'The match is not over, so its seed is still secret and its dice cannot be checked.';
    return { facts: { decisions }, summary: `Decisions: ${decisions}.`, warnings: [warning] };
  }
  const { drawn, seedHash } = record.dice;
  const proof = `All ${drawn} dice follow from the seed. Its hash should be the one shown at the start:\n${seedHash}`;
  const diceVerified = faults.length === 0;
  return {
    facts: { decisions, diceVerified },
    summary: `Decisions: ${decisions}. ${diceVerified ? proof : ''}`.trim(),
    problems: faults,
  };
}

const UNKNOWN = 'unknown';
const NOUNS: Record<string, string> = { units: 'set of units', cards: 'card list', 'campaign-map': 'campaign map' };

async function examine(path: string, needed: string[]): Promise<[kind: string, Findings | Refusal]> {
  if (await holdsModel(path)) return ['model', await checkModel(path, needed)];
  const bytes = await bytesOf(path, LARGEST_IMPORT, `There is no file called "${path}".`);
  if (isRefusal(bytes)) return [UNKNOWN, bytes];
  if (syntaxOf(bytes) !== 'json') return checkImport(path, bytes, needed);
  const json = readJson(bytes, LARGEST_IMPORT);
  if (isRefusal(json)) return [UNKNOWN, json];
  const formats = ['match', ...HANGAR_KINDS].map((name) => `sortie/${name}`);
  const format = formats.find((each) => each === formatOf(json.value));
  if (!format) return [UNKNOWN, refuse(`The file's "format" should be one of: "${formats.join('", "')}".`)];
  if (format !== 'sortie/match') return checkImport(path, bytes, needed);
  return ['match', bytes.length > LARGEST_MATCH_FILE ? overLimit(LARGEST_MATCH_FILE) : checkRecord(json.value)];
}

export async function checkReport(path: string, needed: string[]): Promise<Report & { json: { ok: boolean } }> {
  const [kind, outcome] = await examine(path, needed);
  const findings: Findings = isRefusal(outcome) ? { problems: [outcome.refused] } : outcome;
  const { facts, summary = [], problems = [], warnings = [] } = findings;
  const ok = problems.length === 0;
  const json = { kind, ok, problems, warnings, ...facts };
  const noun = NOUNS[kind] ?? kind;
  const verdict = `${path}: ${ok ? `a sound ${noun}` : kind === UNKNOWN ? 'cannot be used' : `a faulty ${noun}`}.`;
  const lines = [
    verdict,
    summary,
    problems.map((problem) => `Problem: ${problem}`),
    warnings.map((warning) => `Warning: ${warning}`),
  ];
  return { json, text: lines.flat().join('\n') };
}
