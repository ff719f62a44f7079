import type { Weapon } from '#shared/formats/weapon';
import { range } from '#shared/engine/collections';
import { abilities } from '#shared/skirmish/abilities/all';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import { CHARTS, PARTS, partsOfSheet } from '#shared/skirmish/damage/chart';
import { HIGHEST_TRACK, LOWEST_TRACK } from '#shared/skirmish/morale/tracks';
import { MORALE_NAMES } from '#shared/skirmish/narration';
import type { Sheet } from '#shared/skirmish/terms';
import { unitTypes } from '#shared/skirmish/types/all';
import { afterFiring, hasTag } from '#shared/skirmish/weapons';
import { facesFor, locationsOf } from '../preview/sheet-facts';

/** A row of boxes to cross off. */
export interface Track {
  name: string;
  note?: string;
  boxes: string[];
}

const countdown = (from: number, to = 1) => range(from - to + 1).map((step) => `${from - step}`.replace('-', '−'));

export function damageTracksOf(sheet: Sheet): Track[] {
  const { shield, integrity, type } = sheet;
  const located = locationsOf(sheet).map((location) => ({
    name: `${location.name} (${location.faces})`,
    note: `Armour ${location.armour}`,
    boxes: countdown(location.integrity),
  }));
  const whole = { name: type === 'swarm' ? 'Funnels' : 'Integrity', boxes: countdown(integrity) };
  return [
    ...(located.length > 0 ? located : [whole]),
    ...(shield ? [{ name: 'Shield', boxes: countdown(SHIELDS[shield].integrity) }] : []),
  ];
}

export function crewTracksOf({ type, pilot }: Sheet): Track[] {
  if (!unitTypes[type].crewed) return [];
  const track = (name: string, start = HIGHEST_TRACK) => ({ name, boxes: countdown(start, LOWEST_TRACK) });
  return [track('Health', pilot.health), track('Mind', pilot.mind)];
}

/** A hook reports its limit only in a battle, so on paper the summary has to tell. */
const ONCE = /once a battle|the first time/i;

/** A box for each use of the rules that run out. */
export const usesOf = (sheet: Sheet): string[] =>
  sheet.abilities.flatMap(({ id, level = 1 }) => {
    const { name = id, summary = '', action = [] } = abilities.get(id) ?? {};
    const runsOut = ONCE.test(summary) || [action].flat().some(({ use }) => use?.per === 'battle');
    return runsOut ? range(level).map(() => name) : [];
  });

export const moraleOf = ({ type }: Sheet): string[] =>
  unitTypes[type].crewed ? [MORALE_NAMES.wavering, MORALE_NAMES.routed] : [];

/** Each part, with a box for each level. A unit with locations is hurt through those, and rolls on no chart. */
export function chartRowsOf(sheet: Sheet): { name: string; levels: string[] }[] {
  const id = unitTypes[sheet.type].chart;
  const chart = id && !sheet.locations ? CHARTS[id] : null;
  if (!chart) return partsOfSheet(sheet).map((part) => PARTS[part]);
  return [...new Set(chart.results)].map((result) => {
    const { name, levels } = result === 'fatal' ? { name: chart.fatal, levels: ['Destroyed.'] } : PARTS[result];
    return { name: `${name} (${facesFor(result, chart.results)})`, levels };
  });
}

/** The states of a weapon that a player must keep track of. */
export function weaponBoxesOf(weapon: Weapon): string[] {
  const after = afterFiring(weapon);
  return [
    ...(weapon.mount === 'carried' ? ['In hand'] : []),
    ...(after === 'empty' ? ['Empty'] : []),
    ...(after === 'spent' || hasTag(weapon, 'limited-ammo') ? ['Spent'] : []),
  ];
}
