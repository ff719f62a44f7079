import { unique } from '../../engine/collections';
import { hasRuleFor } from '../hooks/ask';
import type { Sheet } from '../terms';

const MOST_SQUADS = 6;
const MOST_VEHICLES = 12;
const SQUADRON_INTEGRITY = 3;

const leads = (sheet: Sheet) => hasRuleFor(sheet, 'leadsGroup');

/** infantry.platoon, vehicle.squadron, vehicle.mixed */
function problemsOfGroup(group: string, members: Sheet[]): (string | false)[] {
  const squads = members.filter(({ type }) => type === 'infantry');
  const vehicles = members.filter(({ type }) => type === 'vehicle');
  const leaders = members.filter(leads).length;
  const isMixed = squads.length > 0 && vehicles.length > 0;
  return [
    squads.length + vehicles.length < members.length && `${group} may hold only infantry and vehicles.`,
    leaders !== 1 && `${group} needs exactly one ${vehicles.length > 0 ? 'leader' : 'Command Squad'}, not ${leaders}.`,
    squads.some((squad) => leads(squad) && squad.squad !== 'command') &&
      `${group} is led by a squad that is not a Command Squad.`,
    squads.length > MOST_SQUADS && `${group} has ${squads.length} squads; the limit is ${MOST_SQUADS}.`,
    vehicles.length > MOST_VEHICLES && `${group} has ${vehicles.length} vehicles; the limit is ${MOST_VEHICLES}.`,
    vehicles.some(({ integrity }) => integrity > SQUADRON_INTEGRITY) &&
      `${group} may hold only vehicles of Integrity ${SQUADRON_INTEGRITY} or less.`,
    !isMixed &&
      unique(vehicles.map(({ profile }) => profile.id)).length > 1 &&
      `${group} is a squadron, so its vehicles must be of one type.`,
  ];
}

export const problemsOfGroups = (sheets: Sheet[]): (string | false)[] => [
  ...sheets.map(
    (sheet) =>
      leads(sheet) &&
      sheet.group === null &&
      sheet.squad !== 'command' &&
      `${sheet.name} is a leader, but of no group.`,
  ),
  // r.group-orders
  ...sheets.map(
    (sheet) =>
      leads(sheet) && sheet.commander && `${sheet.name} orders only its own group, so it cannot be a Commander.`,
  ),
  ...unique(sheets.flatMap(({ group }) => group ?? [])).flatMap((name) =>
    problemsOfGroup(
      name,
      sheets.filter(({ group }) => group === name),
    ),
  ),
];
