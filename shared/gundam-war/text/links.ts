import { locate, nameOf } from '../../cards/board';
import type { CopyId } from '../../cards/copy';
import { sentence } from '../../cards/text';
import { listed } from '../../engine/words';
import { type Board, isFaceUp } from '../board';
import type { Act, Link } from '../link';
import { SPECIALS } from '../specials/all';
import { effectInWords, type Naming, subjectInWords } from './effects';
import { aimInWords, conditionInWords } from './phrases';

export function actInWords(act: Act, naming: Naming): string {
  const card = 'on' in act ? subjectInWords(act.on, naming) : naming.self;
  switch (act.do) {
    case 'enter':
      return sentence(`${card} enters the Field${act.form ? `, by ${SPECIALS[act.form].name}` : ''}`);
    case 'pay':
      return sentence(`pay ${act.count} Resource`);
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

const xInWords = (x: number | undefined): string[] => (x === undefined ? [] : [`X is ${x}.`]);

/** What a link will do. Its targets are named elsewhere. */
export function linkInWords({ effects, targets, aim, x }: Link): string {
  const naming = { self: 'this card', target: targets.length > 1 ? 'them' : 'it', aim };
  return [...effects.map((act) => actInWords(act, naming)), ...xInWords(x)].join(' ');
}

/** The same for a question, beside which nothing shows the targets: it names them, or says what they can be. */
export function linkSpeltOut(board: Board, { effects, targets, aim, x, if: condition }: Link): string {
  const nameIfSeen = (id: CopyId) => {
    const found = locate(board, id);
    return found && isFaceUp(found.zone) ? nameOf(board, found.laid) : [];
  };
  const described = listed(targets.flatMap(nameIfSeen)) || (aim ? aimInWords(aim) : 'its target');
  const pronoun = targets.length > 1 || aim?.upTo ? 'them' : 'it';
  const firstAimed = effects.findIndex((act) => 'on' in act && act.on === 'target');
  return [
    ...effects.map((act, index) =>
      actInWords(act, { self: 'this card', target: index === firstAimed ? described : pronoun, aim }),
    ),
    ...(condition ? [`It works only if ${conditionInWords(condition)}.`] : []),
    ...xInWords(x),
  ].join(' ');
}
