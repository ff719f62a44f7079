import { sum, unique } from '../../engine/collections';
import { present } from '../../engine/present';
import { abilities } from '../abilities/all';
import { problemsOfPilot } from '../characters/checks';
import { counted } from '../figures';
import { hasRuleFor } from '../hooks/ask';
import type { Sheet } from '../terms';
import { unitTypes } from '../types/all';
import { berthsOn, bombLoadsOn, hasTag } from '../weapons';
import { COMMAND_POINTS } from './bill';
import { factionName, mayJoin } from './factions';

export const MOST_CARRIED = 2;

const rulesOn = ({ abilities: listed }: Sheet) =>
  listed.map((taken) => ({ taken, rule: present(abilities.get(taken.id), taken.id) }));

/** r.carried */
function problemOfLoad(sheet: Sheet): string | false {
  const { mostCarried = MOST_CARRIED } = unitTypes[sheet.type];
  const most = mostCarried + sum(rulesOn(sheet).map(({ rule }) => rule.carriesMore ?? 0));
  const { length } = sheet.weapons.filter(
    (w) => w.kind === 'ranged' && w.mount === 'carried' && !hasTag(w, 'disposable'),
  );
  return length > most && `carries ${length} weapons; the limit is ${most}. Drop ${length - most}`;
}

function problemsOfRules(sheet: Sheet): (string | false)[] {
  const held = rulesOn(sheet);
  return held.flatMap(({ rule, taken }) => [
    ...(rule.problems?.(sheet, taken) ?? []),
    ...held.map(
      ({ rule: other }) =>
        rule.excludes?.includes(other.id) === true && `cannot have both ${rule.name} and ${other.name}. Drop one`,
    ),
  ]);
}

/** Each is a whole sentence, and then how to mend it. `ofDesign` are said of the unit, as its rules' own are. */
export function problemsOfUnit(
  sheet: Sheet,
  faction: string,
  hasSwarms: boolean,
  ofDesign: (string | false)[],
): (string | false)[] {
  const { name, type, weapons, commander, tags, locations, transport } = sheet;
  const bombs = bombLoadsOn(sheet).length;
  const own = [
    !mayJoin(sheet, faction) && `belongs to ${factionName(sheet.faction)}, not ${factionName(faction)}. Remove it`,
    problemOfLoad(sheet),
    hasSwarms && !hasRuleFor(sheet, 'isNewtype') && 'needs a Newtype pilot for its funnels. Give it one, or no swarms',
    ...ofDesign,
    ...(unitTypes[type].problems?.(sheet) ?? []),
    ...problemsOfRules(sheet),
    locations !== null && !unitTypes[type].locations && 'has locations, which its type does not. Remove them',
    bombs > 0 && !hasRuleFor(sheet, 'dropsBombs') && 'carries bombs, but is no Bomber. Drop them',
    berthsOn(sheet) < 0 &&
      `has ${counted(transport, 'Transport slot')} for ${counted(bombs, 'bomb load')}. Drop ${bombs - transport}`,
    unique(weapons.map(({ id }) => id)).length < weapons.length && 'takes the same weapon twice. Drop one',
    commander &&
      !tags.includes('command') &&
      `has no Command tag, so it cannot be a Commander. Give its pilot a rank, who can buy one for ${COMMAND_POINTS} points`,
  ];
  return [...own.map((problem) => problem && `${name} ${problem}.`), ...problemsOfPilot(sheet, faction)];
}

/** build.melee-limit: the book says "normally", and its own profiles offer more. */
export function adviceOnUnit(sheet: Sheet): string | false {
  const most = rulesOn(sheet).some(({ rule }) => rule.wieldsTwo) ? 2 : 1;
  const { length } = sheet.weapons.filter(({ kind, mount }) => kind === 'melee' && mount === 'carried');
  return length > most && `${sheet.name} carries ${length} melee weapons. A unit normally takes ${most}.`;
}
