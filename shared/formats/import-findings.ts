import { problemsOfMap } from '../campaign/map-check';
import { isRefusal } from '../engine/refusal';
import { type ItemFile, whyTooLarge } from '../protocol/hangar';
import { weaponIdsOf } from '../skirmish/armies/arms';
import { problemsOfDesign } from '../skirmish/armies/guide';
import { musterArmy } from '../skirmish/armies/roster';
import { sheetFor } from '../skirmish/armies/sheet';
import { type CardContent, findingsOnCards } from './card-files/content';
import { type ImportContent, type Reading, refused } from './imported';
import { isCustom, type Profile } from './profile';

function problemsOfProfile(profile: Profile, content: ImportContent, fellows: Profile[]): string[] {
  const { id, name, abilities, launcher, source } = profile;
  const optional = abilities.filter((taken) => taken.optional).map((taken) => taken.id);
  const unit = {
    profile: id,
    weapons: weaponIdsOf(profile),
    abilities: optional,
    commander: false,
    pilot: { traits: [] },
  };
  const sheet = sheetFor(unit, { ...content, profiles: new Map([[id, profile]]) });
  const swarm =
    launcher && (fellows.find((other) => other.id === launcher.swarm) ?? content.profiles.get(launcher.swarm));
  // A stock profile prints its own figures, and so does a copy of it.
  const isDesign = source === undefined && (isCustom(profile) || content.profiles.get(id) === profile);
  return [
    isRefusal(sheet) && `${name}: ${sheet.refused}`,
    launcher && swarm?.type !== 'swarm' && `${name} launches "${launcher.swarm}", which is no swarm that is here.`,
    fellows.find((other) => other.id === id) !== profile && `${name} has the id of another unit, "${id}".`,
    ...(isDesign ? problemsOfDesign(profile) : []).map((problem) => problem && `${name} ${problem}.`),
  ].filter((problem) => typeof problem === 'string');
}

function findingsOn(file: ItemFile, content: ImportContent & CardContent): Pick<Reading, 'problems' | 'warnings'> {
  // Its warnings need Rapier, and are given by the editor.
  if (file.format === 'sortie/scenario') return { problems: [], warnings: [] };
  if (file.format === 'sortie/campaign-map') return { problems: problemsOfMap(file), warnings: [] };
  if (file.format === 'sortie/units')
    return { problems: file.units.flatMap((profile) => problemsOfProfile(profile, content, file.units)), warnings: [] };
  if (file.format !== 'sortie/army') return findingsOnCards(file, content);
  const roster = musterArmy(file, content);
  return isRefusal(roster)
    ? { problems: [roster.refused], warnings: [] }
    : { problems: roster.problems, warnings: roster.advice };
}

/** Adds what the rules make of each file. */
export function judged(reading: Reading, content: ImportContent & CardContent): Reading {
  const { kind, files } = reading;
  const [tooLarge] = files.flatMap(
    (file) => whyTooLarge(file, new TextEncoder().encode(JSON.stringify(file)).length) ?? [],
  );
  if (tooLarge) return refused(kind, tooLarge);
  const findings = files.map((file) => ({ file, ...findingsOn(file, content) }));
  const all = (list: 'problems' | 'warnings') => [
    ...reading[list],
    ...findings.flatMap((each) =>
      each[list].map((said) => (kind === 'hangar' ? `${each.file.name ?? 'Units'}: ${said}` : said)),
    ),
  ];
  return { ...reading, problems: all('problems'), warnings: all('warnings') };
}
