import { sentence } from '../../cards/text';
import type { Act, Link } from '../link';
import { SPECIALS } from '../specials/all';
import { effectInWords, type Naming, subjectInWords } from './effects';

function actInWords(act: Act, naming: Naming): string {
  const card = 'on' in act ? subjectInWords(act.on, naming) : naming.self;
  switch (act.do) {
    case 'enter':
      return sentence(`${card} enters the Field${act.form ? `, by ${SPECIALS[act.form].name}` : ''}`);
    case 'swap':
      return sentence(`${naming.self} takes the place of ${card}`);
    case 'form':
      return sentence(`${card} ${act.form ? `is changed by ${SPECIALS[act.form].name}` : 'becomes itself again'}`);
    case 'shield':
      return sentence(`${card} takes ${act.amount} less from the next effect that damages it`);
    case 'pierce':
      return sentence(`deal ${act.amount} damage to ${card}, which no shield stops`);
    case 'spare':
      return sentence(`${card} goes home without being rolled`);
    case 'untarget':
      return sentence(`what is aimed at ${card} fails`);
    case 'strip':
      return sentence(`abolish all that is set on ${card}`);
    case 'abolish-destroyed':
      return sentence(`abolish ${card}, if it is still destroyed`);
    default:
      return effectInWords(act, naming);
  }
}

/** What a link will do. Its targets are named elsewhere. */
export function linkInWords({ effects, targets, aim, x }: Link): string {
  const naming = { self: 'this card', target: targets.length > 1 ? 'them' : 'it', aim };
  return [...effects.map((act) => actInWords(act, naming)), ...(x === undefined ? [] : [`X is ${x}.`])].join(' ');
}
