import { unique } from '../../engine/collections';
import { FACTIONS, UNALIGNED } from '../../skirmish/armies/factions';
import { type ImportContent, type Reading, refused } from '../imported';
import { factionNamed } from '../loose-names';
import { MOST_PROFILES, type Profile } from '../profile';
import { type Entry, isUnitRow, nameOf } from './entry';
import { fitted, profileId } from './ids';
import { Links } from './links';
import { Notes } from './notes';
import { membersOf } from './platoon';
import { type Draft, profilesOf } from './profiles';
import { isSystem, systemIdOf, whichSystem } from './system';
import { attribute, type Element, listed } from './xml';

const ROOT_LISTS = ['selectionEntries', 'entryLinks'];

export const factionOf = ({ categories }: Entry, catalogue: string): string =>
  [catalogue, ...categories].map(factionNamed).find(Boolean) ?? UNALIGNED;

const linkedFrom = (root: Element, others: Element[]) =>
  listed(root, 'catalogueLinks').map((link) => ({
    link,
    target: others.find((other) => attribute(other, 'id') === attribute(link, 'targetId')),
  }));

/** A game system or a library offers all that it shares. A catalogue offers its own entries, and those that it imports. */
function offeredBy(root: Element, others: Element[]): Element[] {
  const catalogues = new Set([root]);
  for (const catalogue of catalogues)
    for (const { link, target } of linkedFrom(catalogue, others))
      if (target && attribute(link, 'importRootEntries') === 'true') catalogues.add(target);
  const own = [...catalogues].flatMap((catalogue) => listed(catalogue, ...ROOT_LISTS));
  const isLibrary = isSystem(root) || attribute(root, 'library') === 'true' || own.length === 0;
  return [...own, ...(isLibrary ? listed(root, 'sharedSelectionEntries') : [])];
}

/** What an earlier import made of a link's target. It stands in for a game system that is not dropped again. */
function importedBefore(link: Element, faction: string | undefined, { profiles }: ImportContent): Profile[] {
  const target = attribute(link, 'targetId');
  const found = [faction ?? '', ...FACTIONS.keys(), UNALIGNED].map((each) => profiles.get(profileId(target, each)));
  const profile = found.find(Boolean);
  if (!profile) return [];
  return [!faction || faction === profile.faction ? profile : { ...profile, id: profileId(target, faction), faction }];
}

const onceEach = <T extends { id: string }>(things: T[]) => [
  ...new Map(things.map((each) => [each.id, each])).values(),
];

/** `others` are all the files that came with it. */
export function readCatalogue(root: Element, others: Element[], content: ImportContent, stock: Profile[]): Reading {
  const source = nameOf(root) || 'BattleScribe';
  const family = others.filter((other) => other !== root && systemIdOf(other) === systemIdOf(root));
  const [links, notes] = [new Links([root, ...family]), new Notes()];
  const lacksSystem = ![root, ...family].some(isSystem);
  const catalogue = isSystem(root) ? '' : source;
  const [drafts, reused]: [Draft[], Profile[]] = [[], []];
  let isShort = false;

  for (const element of offeredBy(root, family)) {
    const earlier = links.targetOf(element) ? [] : importedBefore(element, factionNamed(catalogue), content);
    reused.push(...earlier);
    if (earlier.length > 0) continue;
    const name = nameOf(links.targetOf(element) ?? element);
    const note = notes.about(links.targetOf(element) ? name : '');
    const entries = links.entriesAt(element, attribute(root, 'id'), (topic, what) => {
      isShort ||= topic === 'broken';
      note(topic, what);
    });
    for (const entry of entries) {
      if (!entry.rows.some(isUnitRow)) {
        // A shared weapon or ability is no unit, and is read wherever a unit links to it.
        const isPart = attribute(links.targetOf(element) ?? element, 'type') === 'upgrade';
        if (!isPart) notes.about('')('unread', `${entry.name} (it has no Movement and Integrity)`);
        continue;
      }
      const faction = factionOf(entry, catalogue);
      for (const member of membersOf(entry, note))
        drafts.push({
          ...member,
          faction,
          source: links.sourceOf(entry) || source,
          id: profileId(member.unit.id, faction),
        });
    }
    if (drafts.length + reused.length > MOST_PROFILES)
      return refused('units', `The file offers more than the limit of ${MOST_PROFILES} units.`);
  }

  const made = profilesOf(onceEach(drafts), { isRoster: false, stock, notes });
  const units = onceEach([...reused, ...[...made.values()].map(({ profile }) => profile)]);
  const needs = unique([
    ...(lacksSystem ? [`its game system, ${whichSystem(root)}`] : []),
    ...linkedFrom(root, family).flatMap(({ link, target }) => (target ? [] : `the catalogue ${nameOf(link)}`)),
  ]);
  const problems =
    isShort && needs.length > 0 ? [`${source} needs ${needs.join(', and ')}. Import them together.`] : [];
  if (units.length === 0 && problems.length === 0) problems.push('The file offers no unit that can be read.');
  const earlier = reused.length > 0 ? [`${reused.length} of its units are as an earlier import gave them.`] : [];
  return {
    kind: 'units',
    files: units.length > 0 ? [{ format: 'sortie/units', version: 1, name: fitted(source), units }] : [],
    problems,
    warnings: [...earlier, ...notes.sentences()],
  };
}
