import { range, sum, unique } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { UNALIGNED } from '../../skirmish/armies/factions';
import { musterArmy } from '../../skirmish/armies/roster';
import { type Army, armySchema, type ArmyUnit, HIGHEST_RANK, MOST_UNITS, type Pilot } from '../army';
import { type ImportContent, limitFor, type Reading, refused } from '../imported';
import type { Profile } from '../profile';
import { checkFile } from '../read-file';
import { ruleNamed } from './abilities';
import { factionOf } from './catalogue';
import { type Entry, isCommander, isPoints, isUnitRow, nameOf, optionsOf, pointsIn, rankOf, tidy } from './entry';
import { digestOf, fitted, freshName, profileId } from './ids';
import { type Note, Notes } from './notes';
import { membersOf } from './platoon';
import { type Draft, type Made, profilesOf } from './profiles';
import { joined, selectionOf, variantOf } from './selections';
import { attribute, type Element, everyElement, listed, numberIn } from './xml';

const ROSTER = 'A BattleScribe roster';

/** One unit on the table. Its draft's id is that of its variant. */
interface Fielded extends Draft {
  name: string;
  group: string;
}

function fieldedIn(root: Element, notes: Notes, { profiles }: ImportContent): Fielded[] | undefined {
  const fielded: Fielded[] = [];
  for (const force of everyElement(root).filter(({ name }) => name === 'force'))
    for (const element of listed(force, 'selections')) {
      const note = notes.about(nameOf(element));
      const entry = selectionOf(element, note);
      if (!entry.rows.some(isUnitRow)) {
        notes.about('')('unread', `${entry.name} (it has no Movement and Integrity)`);
        continue;
      }
      const [faction, name] = [
        factionOf(entry, attribute(force, 'catalogueName')),
        tidy(attribute(element, 'customName')),
      ];
      const members = membersOf({ ...entry, count: 1 }, note);
      const isPlatoon = members.some(({ unit }) => unit.id !== entry.id);
      if (fielded.length + entry.count * sum(members.map(({ unit }) => unit.count)) > MOST_UNITS) return undefined;
      for (const _ of range(entry.count)) {
        const group = isPlatoon
          ? freshName(name || entry.name, (taken) => fielded.some((each) => each.group === taken))
          : '';
        for (const member of members) {
          const known = profiles.get(profileId(member.unit.id, faction));
          const one = { ...member, faction, source: ROSTER, known, group, name: isPlatoon ? '' : name };
          fielded.push(...range(member.unit.count).map(() => ({ ...one, id: `${variantOf(member.unit)} ${faction}` })));
        }
      }
    }
  return fielded;
}

function pilotOf(unit: Entry, note: Note): Pilot {
  const ranked = optionsOf(unit).find(rankOf);
  if (!ranked) return { traits: [] };
  const [traits, mods, heroics]: [string[], string[], string[]] = [[], [], []];
  for (const { name } of optionsOf(ranked)) {
    const rule = ruleNamed([name], ['trait', 'mod']) ?? ruleNamed([name]);
    if (rule?.kind === 'trait') traits.push(rule.id);
    else if (rule?.kind === 'mod' || rule?.alsoMod) mods.push(rule.id);
    else if (rule?.kind.startsWith('heroic')) heroics.push(rule.id);
    else note('pilot', name);
  }
  const rank = Math.min(HIGHEST_RANK, rankOf(ranked) ?? 1);
  return { rank, traits, ...(mods.length > 0 && { mods }), ...(heroics.length > 0 && { heroics }) };
}

function lineOf({ unit, name, group }: Fielded, { profile, picks }: Made, note: Note): ArmyUnit {
  const options = optionsOf(unit);
  const taken = [unit, ...options].flatMap(({ id }) => picks.get(id) ?? []);
  const offered = [...profile.abilities, ...(profile.manual ?? [])].filter(({ optional }) => optional);
  const abilities = offered.map(({ id }) => id).filter((id) => taken.some((each) => each.abilities.includes(id)));
  const shield = taken.find((each) => each.shield)?.shield;
  return {
    profile: profile.id,
    weapons: unique(taken.flatMap(({ weapons }) => weapons)),
    commander: options.some(isCommander),
    pilot: pilotOf(unit, note),
    ...(name && { name: fitted(name) }),
    ...(group && { group }),
    ...(shield && { shield }),
    ...(abilities.length > 0 && { abilities }),
  };
}

/** A roster lists funnels as units. Here they go aboard the launchers, as far as those have room. */
function withSwarmsAboard(lines: ArmyUnit[], profiles: Profile[]): ArmyUnit[] {
  const loose = new Set(lines);
  const loaded = lines.map((line) => {
    const launcher = profiles.find(({ id }) => id === line.profile)?.launcher;
    if (!launcher) return line;
    const swarms = [...loose].filter(({ profile }) => profile === launcher.swarm).slice(0, launcher.capacity);
    for (const swarm of swarms) loose.delete(swarm);
    return { ...line, swarms: swarms.length };
  });
  return loaded.filter((_, place) => loose.has(lines[place] as ArmyUnit));
}

/** A profile for each variant, with every option that its units took. Its id follows from those. */
function draftsOf(fielded: Fielded[]): Map<string, Draft> {
  const drafts = new Map<string, Draft>();
  for (const one of fielded) {
    const [unit = one.unit] = joined([drafts.get(one.id)?.unit ?? one.unit, one.unit]);
    drafts.set(one.id, { ...one, unit, id: profileId(digestOf(JSON.stringify(unit)), one.faction) });
  }
  return drafts;
}

export function readRoster(root: Element, content: ImportContent, stock: Profile[]): Reading {
  const [name, notes] = [fitted(nameOf(root) || 'Roster'), new Notes()];
  const fielded = fieldedIn(root, notes, content);
  if (!fielded) return refused('army', `The roster has more than the limit of ${MOST_UNITS} units.`);
  const drafts = draftsOf(fielded);
  const made = profilesOf([...drafts.values()], { isRoster: true, stock, notes });
  const profiles = [...made.values()].map(({ profile }) => profile);
  const lines = fielded.flatMap((one) => {
    const its = made.get(drafts.get(one.id)?.id ?? '');
    return its ? lineOf(one, its, notes.about(one.unit.name)) : [];
  });

  const stated = Math.floor(
    sum(
      listed(root, 'costLimits')
        .filter(isPoints)
        .map((each) => numberIn(each, 'value', 0)),
    ),
  );
  const faction = profiles.find((profile) => profile.faction !== UNALIGNED)?.faction ?? UNALIGNED;
  const units = withSwarmsAboard(lines, profiles);
  const draft: Army = { format: 'sortie/army', version: 1, name, faction, limit: 1, units, profiles };
  const roster = musterArmy(draft, content);
  if (isRefusal(roster)) return refused('army', roster.refused);
  const army = checkFile({ ...draft, limit: stated > 0 ? stated : limitFor(roster.points) }, armySchema);
  if (isRefusal(army)) return refused('army', army.refused);

  const selections = everyElement(root).filter((element) => element.name === 'selection');
  const total = listed(root, 'costs').length > 0 ? pointsIn(root) : sum(selections.map(pointsIn));
  const warnings = [
    ...(total === roster.points ? [] : [`The roster’s own total is ${total} points. Here it costs ${roster.points}.`]),
    ...(stated > 0 ? [] : [`The roster names no points limit, so it is set to ${army.limit}.`]),
  ];
  return { kind: 'army', files: [army], problems: [], warnings: [...warnings, ...notes.sentences()] };
}
