import { type Refusal, refuse } from '../../engine/refusal';
import { altitudeManoeuvres } from '../air/altitude';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { mendingManoeuvres } from '../damage/mending';
import { funnelManoeuvres } from '../funnels/manoeuvres';
import { withdrawal } from '../movement/withdrawal';
import type { Action } from '../play';
import { spaceManoeuvres } from '../space/manoeuvres';
import { transportManoeuvres } from '../transport/manoeuvres';
import { findUnit, isFielded, nameOf } from '../units';

/** An action that a chapter of the rules gives to the units that it concerns, such as climbing or launching. */
export interface Manoeuvre {
  id: string;
  name: string;
  summary: string;
  /** It needs no activation, so it can be made at any point in the unit's turn. */
  anyTime?: true;
  isFor(battle: Battle, unit: Unit): boolean;
  /** For one that is made on another unit, those worth offering. */
  targets?(battle: Battle, unit: Unit): Unit[];
  plan(battle: Battle, unit: Unit, target?: Unit): Action | Refusal;
}

const all = [
  ...altitudeManoeuvres,
  ...spaceManoeuvres,
  ...transportManoeuvres,
  ...funnelManoeuvres,
  ...mendingManoeuvres,
  withdrawal,
];

export const manoeuvres: ReadonlyMap<string, Manoeuvre> = new Map(all.map((each) => [each.id, each]));

export interface OpenManoeuvre {
  label: string;
  summary: string;
  command: CommandOf<'manoeuvre'>;
}

/** Every way that a unit on the field might word one, legal or not. */
export const manoeuvresOf = (battle: Battle, unit: Unit): OpenManoeuvre[] =>
  all
    .filter(({ isFor }) => isFielded(unit) && isFor(battle, unit))
    .flatMap(({ id, name, summary, targets }) => {
      const command = { type: 'manoeuvre' as const, unit: unit.id, manoeuvre: id };
      if (!targets) return [{ label: name, summary, command }];
      return targets(battle, unit).map((target) => ({
        label: `${name}: ${nameOf(battle, target)}`,
        summary,
        command: { ...command, target: target.id },
      }));
    });

export function makeManoeuvre(battle: Battle, unit: Unit, command: CommandOf<'manoeuvre'>): Action | Refusal {
  const manoeuvre = manoeuvres.get(command.manoeuvre);
  if (!manoeuvre) return refuse('There is no such manoeuvre.');
  if (!manoeuvre.isFor(battle, unit)) return refuse(`“${manoeuvre.name}” is not open to ${nameOf(battle, unit)} now.`);
  return manoeuvre.plan(battle, unit, findUnit(battle, command.target));
}
