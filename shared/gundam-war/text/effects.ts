import { sentence } from '../../cards/text';
import { counted } from '../../engine/words';
import type { Aim, Amount, Deed, Effect, Subject } from '../../formats/gundam-war/effects';
import type { Destination } from '../../formats/gundam-war/terms';
import { modifierInWords } from '../names';
import { TALLY_RULES } from '../specials/all';
import { aimInWords, conditionInWords, filterInWords, gainInWords } from './phrases';

/** What to call the cards that an effect points at. */
export interface Naming {
  self: string;
  target: string;
  aim?: Aim | undefined;
}

export function subjectInWords(subject: Subject, { self, target }: Naming): string {
  if (typeof subject === 'object') return `each ${filterInWords(subject)}`;
  return { self, target, host: 'the card that this is set on' }[subject];
}

const cards = (count: Amount) => (count === 'X' ? 'X cards' : counted(count, 'card'));

const topCards = (count: Amount) => `the top ${count === 1 ? 'card' : cards(count)}`;

function onPlayer(effect: Extract<Effect, { player: unknown }>): string {
  const isYou = effect.player === 'you';
  const who = { you: '', opponent: 'the enemy ', both: 'each player ' }[effect.player];
  const does = (verb: string) => `${who}${verb}${isYou ? '' : 's'}`;
  const their = isYou ? 'your' : 'their';
  switch (effect.do) {
    case 'draw':
      return `${does('draw')} ${cards(effect.count)}${effect.from ? ` from ${their} Lost Card Pile` : ''}`;
    case 'recover':
      return `${does('recover')} ${cards(effect.count)} to ${their} Nation`;
    case 'discard':
      return `${does('discard')} ${cards(effect.count)}`;
    case 'discard-at-random':
      return `${does('discard')} ${cards(effect.count)} at random`;
    case 'damage-nation':
      return `deal ${effect.count} damage to ${{ you: 'your', opponent: 'the enemy', both: 'each' }[effect.player]} Nation`;
    case 'stock':
      return `${does('put')} ${topCards(effect.count)} of ${their} Nation into ${their} Hangar`;
    case 'reveal-nation':
      return `${does('reveal')} ${topCards(effect.count)} of ${their} Nation`;
    case 'reveal-hand':
      return `${does('reveal')} ${their} hand`;
    case 'shuffle':
      return `${does('shuffle')} ${their} Nation`;
    case 'tally':
      return `${does(effect.amount < 0 ? 'lose' : 'gain')} ${counted(Math.abs(effect.amount), TALLY_RULES[effect.tally].name)}`;
  }
}

const MOVES: Record<Destination, (card: string) => string> = {
  hand: (card) => `return ${card} to its owner’s hand`,
  'nation-top': (card) => `put ${card} on top of its owner’s Nation`,
  'nation-bottom': (card) => `put ${card} under its owner’s Nation`,
  lost: (card) => `put ${card} on its owner’s Lost Card Pile`,
  junkyard: (card) => `abolish ${card}`,
  removed: (card) => `remove ${card} from the game`,
  hangar: (card) => `put ${card} into your Hangar`,
  field: (card) => `put ${card} into your Disposition Area`,
  home: (card) => `send ${card} to its Disposition Area`,
  space: (card) => `move ${card} to the Space Area`,
  earth: (card) => `move ${card} to the Earth Area`,
};

function onCard(effect: Extract<Effect, { on: unknown }>, naming: Naming): string {
  const card = subjectInWords(effect.on, naming);
  const pointsAt = effect.on === 'target' ? naming.aim : typeof effect.on === 'object' ? effect.on : undefined;
  const each = effect.on === 'target' && naming.aim?.upTo ? `each of ${card}` : card;
  switch (effect.do) {
    case 'alter':
      return `${each} ${gainInWords(effect.gain)}${effect.lasting ? '' : ' this turn'}`;
    case 'coin':
      return `put a ${modifierInWords(effect.stats)} coin on ${each}`;
    case 'damage':
      return `deal ${effect.amount} damage to ${each}`;
    case 'move':
      if (effect.to === 'field' && pointsAt?.side === 'enemy' && !pointsAt.in)
        return `take control of ${card}, and move ${naming.aim?.upTo ? 'them' : 'it'} to your Disposition Area`;
      return `${pointsAt?.in === 'played' && effect.to === 'junkyard' ? 'negate and ' : ''}${MOVES[effect.to](each)}`;
    case 'save':
      return `negate the destruction of ${card.replace('destroyed ', '')}`;
    case 'set':
      return `set ${card} on ${naming.self}`;
    default:
      return `${effect.do} ${card}`;
  }
}

const LATER = { return: 'as the Return Step starts, ', 'turn-end': 'at the end of the turn, ' };

function clauseOf(effect: Effect, naming: Naming): string {
  const when = effect.at ? LATER[effect.at] : '';
  if ('for' in effect)
    return `${when}search your Nation for ${aimInWords(effect.for)}, show it and take it into your hand`;
  return when + ('player' in effect ? onPlayer(effect) : onCard(effect, naming));
}

export const effectInWords = (effect: Effect, naming: Naming): string => sentence(clauseOf(effect, naming));

/** Its target is described once, and is "it" from then on. */
export function deedInWords({ if: condition, target: aim, effects }: Deed): string {
  const firstAimed = effects.findIndex((effect) => 'on' in effect && effect.on === 'target');
  const clauses = effects.map((effect, index) => {
    const target = aim && index === firstAimed ? aimInWords(aim) : aim?.upTo ? 'them' : 'it';
    return clauseOf(effect, { self: 'this card', target, aim });
  });
  const proviso = condition ? `if ${conditionInWords(condition)}, ` : '';
  return clauses.map((clause, index) => sentence(index === 0 ? proviso + clause : clause)).join(' ');
}
