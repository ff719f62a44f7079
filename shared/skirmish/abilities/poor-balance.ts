import type { ActionCommand } from '../commands';
import { ability } from '../hooks/rule';

function weaponsFiredBy(command: ActionCommand): string[] {
  if (command.type === 'salvo') return command.shots.map(({ weapon }) => weapon);
  return command.type === 'shoot' || command.type === 'aimed-shot' ? [command.weapon] : [];
}

export const poorBalance = ability({
  id: 'poor-balance',
  name: 'Poor Balance',
  points: -10,
  summary: 'It rolls a die before firing the designated weapon, and loses 1 Integrity on a 5+.',
  names: 'weapon',
  actionRisk: ({ command, taken }) => weaponsFiredBy(command).some((id) => id === taken.weapon) && { on: 5, costs: 1 },
});
