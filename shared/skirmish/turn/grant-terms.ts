import { type Refusal, refuse } from '../../engine/refusal';
import type { Battle, Grant } from '../battle';
import type { ActionCommand } from '../commands';
import type { Action } from '../play';
import { nameOf, sheetOf } from '../units';

/** Such as "a free shot with its Bazooka". */
export function grantInWords(battle: Battle, { unit, allows, weapons, target }: Grant): string {
  if (allows !== 'shoot') return allows === 'boost' ? 'a free Boost' : 'one more Fast action';
  const names = sheetOf(battle, { id: unit }).weapons.flatMap(({ id, name }) => (weapons?.includes(id) ? [name] : []));
  const [at, using] = [target && ` at ${nameOf(battle, { id: target })}`, weapons && ` with its ${names.join(' or ')}`];
  return `a free shot${at ?? ''}${using ?? ''}`;
}

export const outsideGrant = (battle: Battle, grant: Grant): Refusal =>
  refuse(
    `${grant.source} gives ${nameOf(battle, { id: grant.unit })} ${grantInWords(battle, grant)}. Take that, or decline it.`,
  );

export function fitsGrant({ allows, weapons, target }: Grant, command: ActionCommand, speed: Action['speed']): boolean {
  if (allows === 'fast') return speed !== 'slow';
  if (command.type !== 'shoot') return command.type === allows;
  return (
    allows === 'shoot' &&
    (!weapons || weapons.includes(command.weapon)) &&
    (!target || command.targets.every(({ unit }) => unit === target))
  );
}
