import { counted, withSign } from '../../cards/words';
import type { Condition, Destination, Effect, Filter, Subject } from '../../formats/ms-war-card';
import { KEYWORD_TERMS, TYPE_NAMES } from '../names';

const PLACES = { 'dry-dock': 'Dry Dock', factory: 'Factory', rebels: 'Rebel Forces' };
const OWNERS = { own: 'your', enemy: 'the enemy’s' };

/** Such as "enemy attacking Sea M.S. of cost 3 or less", with no article. */
export function filterInWords(
  { in: place, side, type, keyword, corps, costAtMost, role }: Filter,
  many = false,
): string {
  const isInPile = place !== undefined && place !== 'chain';
  const noun = type ? TYPE_NAMES[type] : place === 'chain' ? 'Event' : 'card';
  return [
    !isInPile && side && (side === 'own' ? 'friendly' : 'enemy'),
    role,
    keyword && KEYWORD_TERMS[keyword].name,
    corps,
    many && type !== 'ms' ? `${noun}s` : noun,
    costAtMost !== undefined && `of cost ${costAtMost} or less`,
    place === 'chain' && 'in the chain',
    isInPile && `in ${side ? OWNERS[side] : 'either'} ${PLACES[place]}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const oneOf = (filter: Filter): string => {
  const words = filterInWords(filter);
  return `${/^([aeiou]|M\.S\.)/i.test(words) && !words.startsWith('Unique') ? 'an' : 'a'} ${words}`;
};

export function conditionInWords(condition: Condition): string {
  if ('cards' in condition) {
    const { cards, atLeast } = condition;
    return atLeast === 1 ? `there is ${oneOf(cards)}` : `there are ${atLeast} or more ${filterInWords(cards, true)}`;
  }
  if ('experience' in condition)
    return `${condition.experience === 'you' ? 'you have' : 'your opponent has'} ${condition.atLeast} or more War Experience`;
  return `${condition.supply === 'you' ? 'your' : 'your opponent’s'} Supply Base has ${condition.atMost} cards or fewer`;
}

/** What to call the card itself, and its target. */
export type Naming = Record<'self' | 'target', string>;

export const subjectInWords = (subject: Subject, naming: Naming): string =>
  typeof subject === 'string' ? naming[subject] : `each ${filterInWords(subject)}`;

export const sentence = (words: string): string =>
  `${words.charAt(0).toUpperCase()}${words.slice(1)}${words.endsWith('.') ? '' : '.'}`;

/** A verb, and what follows it. */
function deedOf(effect: Extract<Effect, { player: unknown }>, their: string): [string, string] {
  const cards = counted('count' in effect ? effect.count : 0, 'card');
  switch (effect.do) {
    case 'draw':
    case 'discard':
      return [effect.do, cards];
    case 'discard-at-random':
      return ['discard', `${cards} at random`];
    case 'lose-supply':
      return ['lose', `${cards} from ${their} Supply Base`];
    case 'recycle':
      return ['put', `the top ${cards} of ${their} Dry Dock under ${their} Supply Base`];
    case 'add-material':
      return ['put', `the top ${cards} of ${their} Supply Base into ${their} Factory, face down`];
    case 'expend-material':
      return ['expend', counted(effect.count, 'Material')];
    case 'ready-material':
      return ['regenerate', counted(effect.count, 'Material')];
    case 'reveal-supply':
      return ['reveal', `the top ${cards} of ${their} Supply Base`];
    case 'reveal-hand':
      return ['reveal', `${their} hand`];
    case 'shuffle':
      return ['shuffle', `${their} Supply Base`];
    case 'experience':
      return [effect.amount < 0 ? 'lose' : 'gain', `${Math.abs(effect.amount)} War Experience`];
  }
}

const WHITHER: Record<Destination, string> = {
  hand: 'into its owner’s hand',
  dock: 'on its owner’s M.S. Dock',
  'supply-top': 'on top of its owner’s Supply Base',
  'supply-bottom': 'under its owner’s Supply Base',
  factory: 'into its owner’s Factory',
  'dry-dock': 'on its owner’s Dry Dock',
  defunct: 'on the Defunct Pile',
};

const LASTS = { battle: ' for this battle', turn: ' this turn', lasting: ' while it stays in play' };

function clauseOf(effect: Effect, naming: Naming): string {
  if ('player' in effect) {
    const [verb, rest] = deedOf(effect, effect.player === 'you' ? 'your' : 'their');
    const doer = { you: verb, opponent: `your opponent ${verb}s`, both: `each player ${verb}s` }[effect.player];
    return `${doer} ${rest.replace('top 1 card', 'top card')}`;
  }
  if ('for' in effect) return `search your Supply Base for ${oneOf(effect.for)}, show it and take it`;
  const whom = subjectInWords(effect.on, naming);
  if (effect.do === 'move') return `put ${whom} ${WHITHER[effect.to]}`;
  if (effect.do !== 'clash' && effect.do !== 'grant') return `${effect.do} ${whom}`;
  const gain = effect.do === 'clash' ? `${withSign(effect.amount)} Clash` : KEYWORD_TERMS[effect.keyword].name;
  return `${whom} gets ${gain}${effect.until ? LASTS[effect.until] : ''}`;
}

export const clausesOf = (effects: Effect[], naming: Naming): string[] => {
  const first = effects.findIndex((effect) => 'on' in effect && effect.on === 'target');
  return effects.map((effect, index) => clauseOf(effect, index > first ? { ...naming, target: 'it' } : naming));
};

export const effectInWords = (effect: Effect, naming: Naming): string => sentence(clauseOf(effect, naming));
