import * as z from 'zod';
import { isRefusal, type Refusal } from '../engine/refusal';
import { isCardList, isDeck, type ItemFile, MOST_ITEMS } from '../protocol/hangar';
import { contentFor } from '../skirmish/armies/roster';
import { armySchema } from './army';
import { isArchive } from './battlescribe/archive';
import { openBattleScribe, readBattleScribe } from './battlescribe/read';
import type { Element } from './battlescribe/xml';
import { LARGEST_BUNDLE, LARGEST_TEXT } from './bundle';
import { campaignMapSchema } from './campaign-map';
import { type CardContent, completed } from './card-files/content';
import { isLackeyDeck } from './card-files/lackey-deck';
import { readCardList, readDeck, readJsonCardList } from './card-files/read';
import { cardsSchema, deckSchema } from './cards';
import { header } from './fields';
import { judged } from './import-findings';
import { type ImportContent, type Reading, refused } from './imported';
import type { LineOf } from './issues';
import { isCustom, unitsSchema } from './profile';
import { checkFile, decode, formatFor, formatOf, overLimit, readJson, unfenced } from './read-file';
import { checkScenario, scenarioIn, type TableContent, tableKindOf } from './scenario-file';
import { readArmyText } from './text-list/read';
import { unpack } from './unpack';

/** The most that is read of any one file that is dropped on the hangar. */
export const LARGEST_IMPORT = LARGEST_BUNDLE;

/** Its files are checked one by one, so that a fault in one does not cost the rest. */
const hangarSchema = z.strictObject({ ...header('hangar'), files: z.array(z.unknown()).max(MOST_ITEMS) });

export interface Imported extends Omit<Reading, 'kind'> {
  name: string;
}

/** A file is known by how it opens, never by its name. */
export function syntaxOf(bytes: Uint8Array): 'battlescribe' | 'json' | 'text' {
  // A character that is cut in two makes the sample read as Windows-1252, byte order mark and all.
  const start = unfenced(decode(bytes.subarray(0, 4096)).replace('ï»¿', '')).trimStart();
  if (isLackeyDeck(start)) return 'text';
  if (isArchive(bytes) || /^<[?!a-z]/i.test(start)) return 'battlescribe';
  return /^(\{|\/[/*][^]*\{\s*"|\[\s*["[\]{]|$)/.test(start) ? 'json' : 'text';
}

function checkItem(value: unknown, lineOf: LineOf, content: TableContent): ItemFile | Refusal {
  if (tableKindOf(value)) return checkScenario(value, lineOf, content);
  const schema = [unitsSchema, cardsSchema, deckSchema, campaignMapSchema].find(
    (each) => formatFor(each) === formatOf(value),
  );
  return checkFile<ItemFile>(value, schema ?? armySchema, lineOf);
}

function readHangar(value: unknown, lineOf: LineOf, content: TableContent): Reading {
  const hangar = checkFile(value, hangarSchema, lineOf);
  if (isRefusal(hangar)) return refused('hangar', hangar.refused);
  const items = hangar.files.map((file, place) =>
    checkItem(file, (path) => lineOf(['files', place, ...path]), content),
  );
  return {
    kind: 'hangar',
    files: items.flatMap((item) => (isRefusal(item) ? [] : [item])),
    problems: items.flatMap((item, place) =>
      isRefusal(item) ? `Item ${place + 1} was left out. ${item.refused}` : [],
    ),
    warnings: [],
  };
}

function readItem(kind: Reading['kind'], value: unknown, lineOf: LineOf, content: TableContent): Reading {
  if (kind === 'hangar') return readHangar(value, lineOf, content);
  const file = checkItem(value, lineOf, content);
  return isRefusal(file) ? refused(kind, file.refused) : { kind, files: [file], problems: [], warnings: [] };
}

export const HANGAR_KINDS = ['map', 'scenario', 'army', 'units', 'cards', 'deck', 'campaign-map', 'hangar'] as const;

function readJsonFile(name: string, bytes: Uint8Array, content: TableContent): Reading {
  const json = readJson(bytes, LARGEST_IMPORT);
  if (isRefusal(json)) return refused('unknown', json.refused);
  const kind = HANGAR_KINDS.find((each) => formatOf(json.value) === `sortie/${each}`);
  if (!kind) {
    if (json.length > LARGEST_TEXT) return refused('unknown', overLimit(LARGEST_TEXT).refused);
    const formats = HANGAR_KINDS.map((each) => `"sortie/${each}"`).join(', ');
    return (
      readJsonCardList(json.value, name) ?? refused('unknown', `The file’s "format" should be one of: ${formats}.`)
    );
  }
  if (tableKindOf(json.value)) {
    const read = scenarioIn(json, content);
    if (isRefusal(read)) return refused(kind, read.refused);
    const { scenario, ...rest } = read;
    return { ...rest, files: [scenario] };
  }
  const parcel = unpack(json);
  if (isRefusal(parcel)) return refused(kind, parcel.refused);
  const reading = readItem(kind, parcel.value, parcel.lineOf, content);
  const unpacked = parcel.assetsFor(reading.files);
  return { ...reading, ...unpacked, problems: [...reading.problems, ...unpacked.problems] };
}

/** Decks, text lists and rosters wait, as they may use cards or units from the other files. */
type Opened = Reading | { root: Element } | { text: string };

function open(name: string, bytes: Uint8Array, content: TableContent): Opened {
  const syntax = syntaxOf(bytes);
  if (syntax === 'json') return readJsonFile(name, bytes, content);
  if (bytes.length > LARGEST_TEXT) return refused('unknown', overLimit(LARGEST_TEXT).refused);
  if (syntax === 'text') {
    const text = decode(bytes);
    return readCardList(text, name) ?? { text };
  }
  const root = openBattleScribe(bytes);
  return isRefusal(root) ? refused('unknown', root.refused) : { root };
}

/** One answer for each input, in their order. Each may lean on the others, whatever that order is. */
export function importFiles(
  inputs: { name: string; bytes: Uint8Array }[],
  content: ImportContent & TableContent & CardContent,
): (Imported & Reading)[] {
  const opened = inputs.map(({ name, bytes }) => ({ name, file: open(name, bytes, content) }));
  const roots = opened.flatMap(({ file }) => ('root' in file ? file.root : []));
  const early = opened.map(({ name, file }) => ({
    name,
    file: 'root' in file && file.root.name !== 'roster' ? readBattleScribe(file.root, roots, content) : file,
  }));
  const files = early.flatMap(({ file }) => ('files' in file ? file.files : []));
  const profiles = files.flatMap((file) => (file.format === 'sortie/units' ? file.units : []));
  const cardLists = files.filter(isCardList);
  const widened = {
    ...content,
    ...contentFor({ profiles: profiles.filter((each) => isCustom(each) || !content.profiles.has(each.id)) }, content),
    cardLists: [...cardLists, ...(content.cardLists ?? [])],
  };
  const leansToDeck = cardLists.length > 0 && profiles.length === 0;
  const finish = (name: string, file: Opened): Reading => {
    if ('text' in file) return readDeck(file.text, name, widened, leansToDeck) ?? readArmyText(file.text, widened);
    if ('root' in file) return readBattleScribe(file.root, roots, widened);
    return { ...file, files: file.files.map((each) => (isDeck(each) ? completed(each, widened) : each)) };
  };
  return early.map(({ name, file }) => ({ name, ...judged(finish(name, file), widened) }));
}
