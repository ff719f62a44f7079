import { sum } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import { allOrRefusal, isRefusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { CardList, Deck } from '#shared/formats/cards';
import { importFiles, LARGEST_IMPORT } from '#shared/formats/hangar-file';
import type { Reading } from '#shared/formats/imported';
import type { Profile } from '#shared/formats/profile';
import { isCampaignMap, isCardList, isDeck, isScenario, isUnits } from '#shared/protocol/hangar';
import { contentFor, musterArmy } from '#shared/skirmish/armies/roster';
import { cardStock, catalogue } from '../../content';
import { bytesOf } from '../named-file';
import { columns } from '../output';
import { describeCampaignMap } from './campaign-map';
import type { Findings } from './check';
import { describeTable } from './check-table';

const profilesIn = ({ files }: Reading) => files.flatMap((file) => (isUnits(file) ? file.units : []));

function describeUnits(profiles: Profile[]): Findings {
  const units = profiles.map(({ name, move, boost, flank, integrity, armour }) => ({
    name,
    move,
    boost: boost ?? flank ?? null,
    integrity,
    armour,
  }));
  const rows = units.map(({ name, move, boost, integrity, armour }) => [
    name,
    move,
    boost ?? '-',
    integrity,
    `${armour.dice}/${armour.on}+`,
  ]);
  const table = rows.length > 0 ? `\n${columns([['Name', 'Move', 'Boost', 'Integrity', 'Armour'], ...rows])}` : '';
  return { facts: { units }, summary: `Units: ${units.length}.${table}` };
}

function describeArmy(army: Army, profiles: Profile[]): Findings {
  const roster = musterArmy(army, contentFor({ profiles }, catalogue));
  return isRefusal(roster) ? {} : { facts: { points: roster.points }, summary: `Points: ${roster.points}.` };
}

function describeCards(file: Deck | CardList): Findings {
  const cards = isDeck(file) ? sum(file.lines.map(({ count }) => count)) : file.cards.length;
  return { facts: { game: file.game, cards }, summary: `${file.name}. Game: ${file.game}. Cards: ${cards}.` };
}

async function describe(read: Reading, others: Reading[]): Promise<Findings> {
  const { kind, files } = read;
  const [first] = files;
  if (kind === 'units') return describeUnits(profilesIn(read));
  if (kind === 'hangar') return { facts: { files: files.length }, summary: `Items: ${files.length}.` };
  if (first && (isDeck(first) || isCardList(first))) return describeCards(first);
  if (first && isCampaignMap(first)) return describeCampaignMap(first);
  if (first && isScenario(first)) return describeTable(first, kind === 'map');
  return first?.format === 'sortie/army' ? describeArmy(first, others.flatMap(profilesIn)) : {};
}

async function inputAt(name: string) {
  const bytes = await bytesOf(name, LARGEST_IMPORT, `There is no file called "${name}".`);
  return isRefusal(bytes) ? bytes : { name, bytes };
}

/** Reads a file as the hangar would, if it were dropped there together with the files that it needs. */
export async function checkImport(name: string, bytes: Uint8Array, needed: string[]): Promise<[string, Findings]> {
  const inputs = allOrRefusal(await Promise.all(needed.map(inputAt)));
  const [first, ...others] = importFiles([{ name, bytes }, ...(isRefusal(inputs) ? [] : inputs)], {
    ...catalogue,
    ...cardStock,
  });
  const read = present(first, 'an answer for each file');
  const unusable = others.filter(({ files }) => files.length === 0);
  const found = await describe(read, others);
  const problems = [
    ...(isRefusal(inputs) ? [inputs.refused] : []),
    ...unusable.flatMap((other) => other.problems.map((problem) => `${other.name}: ${problem}`)),
    ...read.problems,
    ...(found.problems ?? []),
  ];
  return [read.kind, { ...found, problems, warnings: [...read.warnings, ...(found.warnings ?? [])] }];
}
