import { sentence } from '../../cards/text';
import { counted, withSign } from '../../engine/words';
import type { Condition, Destination, Effect, Filter, Subject } from '../../formats/ms-war-card';
import { KEYWORD_TERMS, TYPE_NAMES } from '../names';

const PLACES = { 'dry-dock': 'Dry Dock', factory: 'Factory', rebels: 'Rebel Forces' };
const OWNERS = { own: 'your', enemy: 'your opponent’s' };

/** Such as "attacking enemy Sea M.S. of cost 3 or less", with no article. */
function filterInWords({ in: place, side, type, keyword, corps, costAtMost, role }: Filter, many = false): string {
  const isInPile = place !== undefined && place !== 'chain';
  const noun = type ? TYPE_NAMES[type] : place === 'chain' ? 'Event' : 'card';
  return [
    role !== 'battling' && role,
    !isInPile && side && (side === 'own' ? 'friendly' : 'enemy'),
    keyword && KEYWORD_TERMS[keyword].name,
    corps,
    many && type !== 'ms' ? `${noun}s` : noun,
    costAtMost !== undefined && `of cost ${costAtMost} or less`,
    role === 'battling' && 'in battle',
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
    if (cards.side && !cards.in) {
      const { side, ...kind } = cards;
      const some = atLeast === 1 ? oneOf(kind) : `${atLeast} or more ${filterInWords(kind, true)}`;
      return `${side === 'own' ? 'you have' : 'your opponent has'} ${some}${cards.role ? '' : ' in play'}`;
    }
    return atLeast === 1 ? `there is ${oneOf(cards)}` : `there are ${atLeast} or more ${filterInWords(cards, true)}`;
  }
  if ('experience' in condition)
    return `${condition.experience === 'you' ? 'you have' : 'your opponent has'} ${condition.atLeast} or more War Experience`;
  return `${condition.supply === 'you' ? 'your' : 'your opponent’s'} Supply Base has ${condition.atMost} cards or fewer`;
}

/** What to call the card itself, and its target. */
export interface Naming {
  self: string;
  target: string;
  /** What the target has to be. */
  aim?: Filter | undefined;
  /** What to call the player who carries it out, if not "you". */
  doer?: string | undefined;
}

export const subjectInWords = (subject: Subject, naming: Naming): string =>
  typeof subject === 'string' ? naming[subject] : `each ${filterInWords(subject)}`;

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

const WHITHER: Record<Destination, (whose: string) => string> = {
  hand: (whose) => `into ${whose} hand`,
  dock: (whose) => `onto ${whose} M.S. Dock`,
  'supply-top': (whose) => `on top of ${whose} Supply Base`,
  'supply-bottom': (whose) => `under ${whose} Supply Base`,
  factory: (whose) => `into ${whose} Factory`,
  'dry-dock': (whose) => `into ${whose} Dry Dock`,
  defunct: () => 'onto the Defunct Pile',
};

const LASTS = { battle: ' for this battle', turn: ' this turn', lasting: ' while it stays in play' };

type Gain = Extract<Effect, { do: 'clash' | 'grant' }>;

const isGain = (effect: Effect | undefined): effect is Gain => effect?.do === 'clash' || effect?.do === 'grant';

const gainInWords = (effect: Gain) =>
  effect.do === 'clash' ? `${withSign(effect.amount)} Clash` : KEYWORD_TERMS[effect.keyword].name;

function playerClause(effect: Extract<Effect, { player: unknown }>, { doer }: Naming, isSequel: boolean): string {
  const subject = { you: doer, opponent: doer ? 'the other player' : 'your opponent', both: 'each player' }[
    effect.player
  ];
  const [verb, rest] = deedOf(effect, subject ? 'their' : 'your');
  const opening = subject ? `${isSequel ? '' : `${subject} `}${verb}s` : verb;
  return `${opening} ${rest.replace('top 1 card', 'top card')}`;
}

function clauseOf(effect: Effect, naming: Naming): string {
  if ('player' in effect) return playerClause(effect, naming, false);
  if ('for' in effect) return `search your Supply Base for ${oneOf(effect.for)}, reveal it and take it`;
  const whom = subjectInWords(effect.on, naming);
  if (isGain(effect)) return `${whom} gets ${gainInWords(effect)}${effect.until ? LASTS[effect.until] : ''}`;
  const filter = typeof effect.on === 'object' ? effect.on : effect.on === 'target' ? naming.aim : undefined;
  if (effect.do === 'destroy' && filter?.in === 'chain') return `cancel ${whom}`;
  if (effect.do !== 'move') return `${effect.do} ${whom}`;
  const isOwn = filter?.side === 'own' || (effect.on === 'self' && naming.self.includes('M.S.'));
  return `put ${whom.replace(/ in (?=your|either)/, ' from ')} ${WHITHER[effect.to](isOwn ? 'your' : 'its owner’s')}`;
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Adds an effect to the clause of the one before it, if the two are about the same player or cards. */
function joined(clause: string, before: Effect, effect: Effect, naming: Naming): string | undefined {
  if ('player' in before && 'player' in effect && before.player === effect.player)
    return `${clause}, then ${playerClause(effect, naming, true)}`;
  if (!isGain(before) || !isGain(effect) || !isSame([before.on, before.until], [effect.on, effect.until]))
    return undefined;
  const lasts = effect.until ? LASTS[effect.until] : '';
  return `${clause.slice(0, clause.length - lasts.length)} and ${gainInWords(effect)}${lasts}`;
}

export function clausesOf(effects: Effect[], naming: Naming): string[] {
  const first = effects.findIndex((effect) => 'on' in effect && effect.on === 'target');
  const clauses: string[] = [];
  effects.forEach((effect, index) => {
    const [before, last] = [effects[index - 1], clauses.at(-1)];
    const longer = before && last && joined(last, before, effect, naming);
    if (longer) clauses.splice(-1, 1, longer);
    else clauses.push(clauseOf(effect, index > first ? { ...naming, target: 'it' } : naming));
  });
  return clauses;
}

export const effectInWords = (effect: Effect, naming: Naming): string => sentence(clauseOf(effect, naming));
