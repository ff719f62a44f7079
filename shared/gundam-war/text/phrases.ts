import { counted, listed, withSign } from '../../engine/words';
import type { Aim, Condition, Filter, Gain, Likeness } from '../../formats/gundam-war/effects';
import type { Payment, PriceChange } from '../../formats/gundam-war/text';
import { modifierInWords, statsInWords, TYPE_NAMES } from '../names';
import { SPECIALS } from '../specials/all';

const PLACES: Record<NonNullable<Filter['place']>, { before?: string; after?: string }> = {
  disposition: { after: 'in a Disposition Area' },
  battle: { after: 'in a Battle Area' },
  space: { after: 'in Space' },
  earth: { after: 'on Earth' },
  engaged: { before: 'engaged' },
  attacking: { before: 'attacking' },
  defending: { before: 'defending' },
};

const NEAR = { squad: 'in this card’s squad', opposed: 'engaged with this card’s squad' };

const words = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');

const either = (nouns: string[]) => [nouns.slice(0, -1).join(', '), nouns.at(-1)].filter(Boolean).join(' or ');

function nounOf({ types, name }: Likeness, many: boolean): string {
  if (name) return `“${name}”`;
  const plural = (noun: string) => (many && noun !== 'G' ? `${noun}s` : noun);
  return types ? either(types.map((type) => plural(TYPE_NAMES[type]))) : plural('card');
}

/** Such as "rolled enemy Unit in Space", with no article. */
export function filterInWords(filter: Filter, many = false): string {
  const { side, state, place, near, colour, trait, team, keyword, totalAtMost, defenceAtMost } = filter;
  const marks = [
    keyword && SPECIALS[keyword].name,
    totalAtMost !== undefined && `Total cost ${totalAtMost} or less`,
    defenceAtMost !== undefined && `Defence ${defenceAtMost} or less`,
  ].filter((mark) => typeof mark === 'string');
  const isInPile = filter.in === 'junkyard' || filter.in === 'hangar';
  const whose = side ? { own: 'your', enemy: 'the enemy' }[side] : 'a';
  const where = isInPile
    ? `in ${whose} ${filter.in === 'hangar' ? 'Hangar' : 'Junkyard'}`
    : filter.in && `that ${many ? 'are' : 'is'} being played`;
  return words(
    state,
    place && PLACES[place].before,
    !isInPile && side && { own: 'friendly', enemy: 'enemy' }[side],
    colour,
    team,
    trait,
    nounOf(filter, many),
    place && PLACES[place].after,
    near && NEAR[near],
    isInPile && where,
    marks.length > 0 && `with ${listed(marks)}`,
    !isInPile && where,
  );
}

const withArticle = (phrase: string) => `${/^([aeio]|NT|Op)/.test(phrase) ? 'an' : 'a'} ${phrase}`;

const someOf = (filter: Filter, count: number): string =>
  count === 1 ? withArticle(filterInWords(filter)) : `${count} ${filterInWords(filter, true)}`;

export const aimInWords = (aim: Aim): string => (aim.upTo ? `up to ${someOf(aim, aim.upTo)}` : someOf(aim, 1));

export function conditionInWords(condition: Condition): string {
  if ('nation' in condition)
    return `${condition.nation === 'you' ? 'your' : 'the enemy'} Nation has ${counted(condition.atMost, 'card')} or fewer`;
  if ('cards' in condition) {
    const { cards, atLeast } = condition;
    const isPlaced = cards.in ?? cards.near ?? cards.place;
    return words(`there ${atLeast === 1 ? 'is' : 'are at least'}`, someOf(cards, atLeast), !isPlaced && 'on the Field');
  }
  const { state, place } = condition.self;
  return `this card is ${words(state, place && (PLACES[place].before ?? PLACES[place].after)) || 'on the Field'}`;
}

/** To follow the name of one card. */
export function gainInWords(gain: Gain): string {
  const { stats, becomes, keyword, immune, treatedAs, alsoTreatedAs, negated, power } = gain;
  const gained = [
    stats && modifierInWords(stats),
    keyword && `${SPECIALS[keyword.keyword].name}${'x' in keyword ? ` (${keyword.x})` : ''}`,
  ].filter((each) => each !== undefined);
  const clauses = [
    becomes && `becomes ${statsInWords(becomes)}`,
    gained.length > 0 && `gains ${listed(gained)}`,
    immune && (immune === 'battle' ? 'takes no Battle Damage' : 'takes no damage from enemy effects'),
    treatedAs && `is treated as ${withArticle(TYPE_NAMES[treatedAs])}`,
    alsoTreatedAs && `is also treated as ${withArticle(TYPE_NAMES[alsoTreatedAs])}`,
    negated && 'has its text negated',
    power && `gives ${power.amount} ${power.colour} Nation Power`,
  ].filter((clause) => typeof clause === 'string');
  return listed(clauses) || 'is unchanged';
}

export function paymentInWords({ by, count = 1, of = {} }: Payment): string {
  if (by === 'remove') return `remove ${someOf(of, count)} in your hand or Junkyard from the game`;
  return `${by} ${someOf(by === 'discard' ? of : { ...of, side: 'own' }, count)}`;
}

export function priceChangeInWords({ designated, total, resource }: PriceChange): string {
  const parts = Object.entries({ Designated: designated, Total: total, Resource: resource });
  const changes = parts.flatMap(([part, amount]) => (amount ? `${withSign(amount)} ${part}` : []));
  return changes.length > 0 ? `${listed(changes)} cost` : 'the same cost';
}
