import { bestBy, sum } from '../../engine/collections';
import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import { UNALIGNED } from '../../skirmish/armies/factions';
import { describeIssues } from '../issues';
import { keyOf, wordsOf } from '../loose-names';
import { type Profile, profileSchema } from '../profile';
import { cellOf, type Entry, isCommander, isLauncherRow, isUnitRow, optionsOf } from './entry';
import { figuresIn, figuresOf } from './figures';
import { fitted, freshName } from './ids';
import { miniatureFor } from './looks';
import type { Note, Notes } from './notes';
import { Outfit, type Picks } from './outfit';
import type { Member } from './platoon';
import { isSwarm, typed } from './unit-type';
import { tagNamedBy } from './weapons';

/** A unit that is to become a profile. */
export interface Draft extends Member {
  id: string;
  faction: string;
  /** The file that defines it. A unit is then the same, whichever file offers it. */
  source: string;
  /** The same unit, as an earlier import of its catalogue gave it. */
  known?: Profile | undefined;
}

export interface Batch {
  isRoster: boolean;
  /** The profiles whose miniatures may be borrowed. */
  stock: Profile[];
  notes: Notes;
}

export interface Made {
  profile: Profile;
  picks: ReadonlyMap<string, Picks>;
}

/** No link joins a launcher to its funnels. They share a name, as "Elmeth" and "Elmeth Bit" do. */
function swarmFor({ name }: Entry, drafts: Draft[]): Draft | undefined {
  const words = wordsOf(name);
  const shared = ({ unit }: Draft) => wordsOf(unit.name).filter((word) => words.includes(word)).length;
  return bestBy(
    drafts.filter((draft) => isSwarm(draft.unit) && shared(draft) > 0),
    shared,
  );
}

function launcherOf(unit: Entry, drafts: Draft[], outfit: Outfit, note: Note) {
  const entry = [{ ...unit, cost: 0, required: true }, ...optionsOf(unit)].find(({ rows }) => rows.some(isLauncherRow));
  const row = entry?.rows.find(isLauncherRow);
  if (!entry || !row) return undefined;
  const [capacity, range, control] = ['capacity', 'range', 'control'].map((key) => figuresIn(cellOf(row, key))[0]);
  const swarm = swarmFor(unit, drafts);
  if (swarm) {
    note('launcher', `${entry.name}, with ${swarm.unit.name}`);
    return { cost: entry.cost, launcher: { swarm: swarm.id, capacity, range, control } };
  }
  note('manual', `${entry.name}, for which the file has no funnels`);
  outfit.keep(entry, entry.name, `Capacity ${capacity}, Range ${range}, Control ${control}.`, entry.cost);
  return undefined;
}

function profileOf(draft: Draft, drafts: Draft[], batch: Batch, made: Made[]): Made | Refusal {
  const { unit, id, faction, squad, known } = draft;
  const note = batch.notes.about(unit.name);
  const [row, ...otherRows] = unit.rows.filter(isUnitRow);
  const figures = row ? figuresOf(row) : refuse('it has no Movement and Integrity');
  if (isRefusal(figures)) return figures;
  for (const other of [...otherRows, ...optionsOf(unit).flatMap(({ rows }) => rows.filter(isUnitRow))])
    note('ignored', `the figures of ${other.name}`);

  // The entry's name is the one that BattleScribe lists. Its row may have been copied from another unit.
  const isMisnamed = row && !squad && keyOf(row.name) !== keyOf(unit.name);
  const name = freshName(
    isMisnamed || squad ? unit.name : (row?.name ?? unit.name),
    (taken) => !batch.isRoster && made.some(({ profile }) => profile.name === taken && profile.faction === faction),
  );
  if (isMisnamed) note('name', `${name}, though its figures are headed ${row.name}`);
  if (keyOf(name) !== keyOf(unit.name)) note('name', name);
  if (faction === UNALIGNED) note('faction');

  const friendNamed = (friend: string) => drafts.find((other) => keyOf(other.unit.name) === keyOf(friend))?.id;
  const outfit = new Outfit(unit, { note, isRoster: batch.isRoster, friendNamed, known });
  const { launcher, cost: launcherPoints = 0 } = launcherOf(unit, drafts, outfit, note) ?? {};
  const { innatePoints, ...body } = typed(unit, figures, outfit.abilities, note, { isSquad: Boolean(squad), known });
  const commander = optionsOf(unit).find(isCommander);
  const marks = [...unit.categories, ...unit.rows.flatMap((each) => tagNamedBy(each) ?? [])].map(keyOf);
  const { weapons, manual, shields, picks } = outfit;
  const parsed = profileSchema.safeParse({
    ...{ id, name, faction, source: fitted(draft.source), ...body, weapons, shield: null },
    tags: [
      ...(commander || marks.includes('c') ? ['command'] : []),
      ...(marks.includes('ns') ? ['space-unsuitable'] : []),
      ...(/gundam/i.test(name) && body.type !== 'swarm' ? ['gundam'] : []),
    ],
    printedCost: Math.round(sum([unit.cost, launcherPoints, innatePoints])),
    ...(commander && { commandPoints: Math.round(commander.cost) }),
    ...(shields.length > 0 && { shieldChoices: shields }),
    ...(manual.length > 0 && { manual }),
    ...(squad && { squad }),
    ...(launcher && { launcher }),
    miniature: miniatureFor({ ...body, name, faction, squad }, batch.stock),
  });
  return parsed.success ? { profile: parsed.data, picks } : refuse(describeIssues(parsed.error).slice(0, -1));
}

/** The profiles of those drafts that can be read, by id. */
export function profilesOf(drafts: Draft[], batch: Batch): Map<string, Made> {
  const made: Made[] = [];
  for (const draft of drafts) {
    const outcome = profileOf(draft, drafts, batch, made);
    if (isRefusal(outcome)) batch.notes.about('')('unread', `${draft.unit.name} (${outcome.refused})`);
    else made.push(outcome);
  }
  // A launcher whose funnels could not be read would make every army with its unit unreadable.
  for (const { profile } of made) {
    if (!profile.launcher || made.some((other) => other.profile.id === profile.launcher?.swarm)) continue;
    batch.notes.about(profile.name)('ignored', 'a launcher whose funnels could not be read');
    delete profile.launcher;
  }
  return new Map(made.map((each) => [each.profile.id, each]));
}
