import { unique } from '../../engine/collections';
import { hasRuleFor } from '../hooks/ask';
import type { Sheet } from '../terms';

const MOST_SQUADS = 6;
const MOST_VEHICLES = 12;
const SQUADRON_INTEGRITY = 3;

export const isLeader = (sheet: Sheet): boolean => hasRuleFor(sheet, 'leadsGroup');

/** infantry.platoon, vehicle.squadron, vehicle.mixed */
function problemsOfGroup(group: string, members: Sheet[]): (string | false)[] {
  const squads = members.filter(({ type }) => type === 'infantry');
  const vehicles = members.filter(({ type }) => type === 'vehicle');
  const leaders = members.filter(isLeader).length;
  const isMixed = squads.length > 0 && vehicles.length > 0;
  return [
    squads.length + vehicles.length < members.length &&
      `${group} may hold only infantry and vehicles. Take the others out.`,
    leaders !== 1 &&
      `${group} needs exactly one ${vehicles.length > 0 ? 'leader' : 'Command Squad'}, not ${leaders}. ${leaders > 1 ? 'Split it' : 'Give it one'}.`,
    squads.some((squad) => isLeader(squad) && squad.squad !== 'command') &&
      `${group} is led by a squad that is not a Command Squad. Let one of those lead.`,
    squads.length > MOST_SQUADS && `${group} has ${squads.length} squads; the limit is ${MOST_SQUADS}. Split it.`,
    vehicles.length > MOST_VEHICLES &&
      `${group} has ${vehicles.length} vehicles; the limit is ${MOST_VEHICLES}. Split it.`,
    vehicles.some(({ integrity }) => integrity > SQUADRON_INTEGRITY) &&
      `${group} may hold only vehicles of Integrity ${SQUADRON_INTEGRITY} or less. Take the others out.`,
    !isMixed &&
      unique(vehicles.map(({ profile }) => profile.id)).length > 1 &&
      `${group} is a squadron, so its vehicles must be of one type. Split it, or add infantry.`,
  ];
}

export const problemsOfGroups = (sheets: Sheet[]): (string | false)[] => [
  ...sheets.map(
    (sheet) =>
      isLeader(sheet) &&
      sheet.group === null &&
      sheet.squad !== 'command' &&
      `${sheet.name} is a leader, but of no group. Put it in one.`,
  ),
  // r.group-orders
  ...sheets.map(
    (sheet) =>
      isLeader(sheet) &&
      sheet.commander &&
      `${sheet.name} orders only its own group, so it cannot be a Commander. Pick one post.`,
  ),
  ...unique(sheets.flatMap(({ group }) => group ?? [])).flatMap((name) =>
    problemsOfGroup(
      name,
      sheets.filter(({ group }) => group === name),
    ),
  ),
];
