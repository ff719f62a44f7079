import { decisionsIn, diceFaults } from '#shared/engine/record';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { syntaxOf } from '#shared/formats/hangar-file';
import { mapSchema } from '#shared/formats/map';
import { LARGEST_MATCH_FILE } from '#shared/formats/match';
import { checkFile, formatOf, LARGEST_FILE, overLimit, readJson, type FileSchema } from '#shared/formats/read-file';
import { scenarioSchema } from '#shared/formats/scenario';
import { loadRays } from '#shared/geometry/rays';
import { checkMatch } from '#shared/skirmish/review/read-match';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { fieldOf } from '#shared/skirmish/setup/field';
import { catalogue } from '../../content';
import { bytesOf } from '../named-file';
import type { Report } from '../output';
import { checkImport, HANGAR_KINDS } from './check-import';

export interface Findings {
  /** What the kind of file also gives, in JSON. */
  facts?: object;
  /** The same for people. */
  summary?: string;
  problems?: string[];
  warnings?: string[];
}

interface Kind {
  limit: number;
  check(file: unknown): Findings | Refusal;
}

/** A file that passes its schema may still name things that do not exist, or break a rule. */
const small = <File, Loaded>(
  schema: FileSchema<File>,
  load: (file: File) => Loaded | Refusal,
  describe: (loaded: Loaded) => Findings,
): Kind => ({
  limit: LARGEST_FILE,
  check(value) {
    const file = checkFile(value, schema);
    const loaded = isRefusal(file) ? file : load(file);
    return isRefusal(loaded) ? loaded : describe(loaded);
  },
});

const withPieces = ({ length: pieces }: unknown[]): Findings => ({ facts: { pieces }, summary: `Pieces: ${pieces}.` });

function checkRecord(file: unknown): Findings | Refusal {
  const record = checkMatch(file);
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

const KINDS = new Map<string, Kind>([
  [
    'map',
    small(
      mapSchema,
      (map) => fieldOf(map, catalogue),
      ({ pieces }) => withPieces(pieces),
    ),
  ],
  [
    'scenario',
    small(
      scenarioSchema,
      (scenario) => agreeTerms(scenario, catalogue),
      ({ field }) => withPieces(field.pieces),
    ),
  ],
  ['match', { limit: LARGEST_MATCH_FILE, check: checkRecord }],
]);

const UNKNOWN = 'unknown';

async function examine(path: string, needed: string[]): Promise<[kind: string, Findings | Refusal]> {
  const bytes = await bytesOf(path, LARGEST_MATCH_FILE, `There is no file called "${path}".`);
  if (isRefusal(bytes)) return [UNKNOWN, bytes];
  if (syntaxOf(bytes) !== 'json') return checkImport(path, bytes, needed);
  const json = readJson(bytes, LARGEST_MATCH_FILE);
  if (isRefusal(json)) return [UNKNOWN, json];
  if (HANGAR_KINDS.some((name) => formatOf(json.value) === `sortie/${name}`)) return checkImport(path, bytes, needed);
  const found = [...KINDS].find(([name]) => formatOf(json.value) === `sortie/${name}`);
  if (!found) {
    const formats = [...KINDS.keys(), ...HANGAR_KINDS].map((name) => `"sortie/${name}"`).join(', ');
    return [UNKNOWN, refuse(`The file's "format" should be one of: ${formats}.`)];
  }
  const [name, { limit, check }] = found;
  // A Battle Royale's zones are tested for sight.
  if (name === 'scenario') await loadRays();
  return [name, bytes.length > limit ? overLimit(limit) : check(json.value)];
}

export async function checkReport(path: string, needed: string[]): Promise<Report & { json: { ok: boolean } }> {
  const [kind, outcome] = await examine(path, needed);
  const findings: Findings = isRefusal(outcome) ? { problems: [outcome.refused] } : outcome;
  const { facts, summary = [], problems = [], warnings = [] } = findings;
  const ok = problems.length === 0;
  const json = { kind, ok, problems, warnings, ...facts };
  const noun = kind === 'units' ? 'set of units' : kind;
  const verdict = `${path}: ${ok ? `a sound ${noun}` : kind === UNKNOWN ? 'cannot be used' : `a faulty ${noun}`}.`;
  const lines = [
    verdict,
    summary,
    problems.map((problem) => `Problem: ${problem}`),
    warnings.map((warning) => `Warning: ${warning}`),
  ];
  return { json, text: lines.flat().join('\n') };
}
