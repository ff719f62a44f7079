import { type Refusal, refuse } from '../../engine/refusal';
import { SHIELDS } from '../attack/shields';
import type { Battle, Limb, Part, Unit } from '../battle';
import { PARTS, partsOfSheet } from '../damage/chart';
import { integrityAt, LOCATION_NAMES } from '../damage/locations';
import { HIGHEST_TRACK, LOWEST_TRACK } from '../morale/tracks';
import type { BattleState } from '../play';
import type { Sheet } from '../terms';
import { nameOf, sheetOf } from '../units';
import type { Figure } from './changes';

/** A number on a unit that the players can set. */
interface Setting {
  name: string;
  range(sheet: Sheet, unit: Unit): [least: number, most: number];
  read(unit: Unit): number;
  write(unit: Unit, value: number, state: BattleState): void;
}

const damageTo = (part: Part): Setting => ({
  name: `${PARTS[part].name} damage`,
  range: (sheet) => [0, partsOfSheet(sheet).includes(part) ? PARTS[part].levels.length : 0],
  read: ({ wounds }) => wounds[part],
  write: ({ wounds }, level) => void (wounds[part] = level),
});

const integrityOf = (limb: Limb): Setting => ({
  name: `${LOCATION_NAMES[limb]} Integrity`,
  range: ({ locations }) => [0, locations?.[limb].integrity ?? 0],
  read: (unit) => integrityAt(unit, limb),
  write: ({ limbs }, integrity) => void (limbs && (limbs[limb] = integrity)),
});

const track = (key: 'health' | 'mind', name: string): Setting => ({
  name,
  // The lowest destroys or routs a unit, which the players do in so many words instead.
  range: (_, unit) => [Math.min(unit[key].now, LOWEST_TRACK + 1), HIGHEST_TRACK],
  read: (unit) => unit[key].now,
  write: (unit, now) => void (unit[key] = { now, start: Math.max(now, unit[key].start) }),
});

export const FIGURES: Record<Figure, Setting> = {
  integrity: {
    name: 'Integrity',
    range: ({ integrity }) => [1, integrity],
    read: ({ integrity }) => integrity,
    write: (unit, integrity) => void (unit.integrity = integrity),
  },
  shield: {
    name: 'Shield',
    range: ({ shield }) => [0, shield ? SHIELDS[shield].integrity : 0],
    read: ({ shield }) => shield,
    write(unit, shield, { stack }) {
      unit.shield = shield;
      // A shield that has been taken away cannot be given up for the attack in hand.
      for (const frame of stack)
        if (frame.kind === 'attack' && frame.plan.target === unit.id) frame.shielded &&= shield > 0;
    },
  },
  actions: {
    name: 'Actions left',
    range: ({ actions }) => [0, actions],
    read: ({ turn }) => turn.actionsLeft,
    write(unit, actions, battle) {
      unit.turn.actionsLeft = actions;
      const isFresh = actions === sheetOf(battle, unit).actions;
      if (isFresh) unit.turn.deeds = unit.turn.deeds.filter((deed) => deed !== 'activated');
      // Or the others would wait for ever on a unit that has nothing left to finish.
      if (battle.active === unit.id && (actions === 0 || isFresh)) battle.active = null;
    },
  },
  arm: damageTo('arm'),
  leg: damageTo('leg'),
  head: damageTo('head'),
  weapons: damageTo('weapons'),
  engine: damageTo('engine'),
  'head-integrity': integrityOf('head'),
  'arm-integrity': integrityOf('arm'),
  'leg-integrity': integrityOf('leg'),
  health: track('health', 'Health'),
  mind: track('mind', 'Mind'),
};

export const rangeOf = (battle: Battle, unit: Unit, figure: Figure): [least: number, most: number] =>
  FIGURES[figure].range(sheetOf(battle, unit), unit);

export function whyOutOfRange(battle: Battle, unit: Unit, figure: Figure, value: number): Refusal | undefined {
  const [least, most] = rangeOf(battle, unit, figure);
  if (value >= least && value <= most) return undefined;
  return refuse(`${FIGURES[figure].name} is from ${least} to ${most} for ${nameOf(battle, unit)}.`);
}
