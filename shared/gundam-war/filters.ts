import { cardsIn, opponentOf, SEATS } from '../cards/board';
import type { Seat } from '../engine/game';
import type { Condition, Filter, Likeness } from '../formats/gundam-war/effects';
import { answersTo } from './asking';
import { isArea, type Zone } from './board';
import { isSameName } from './names';
import {
  asPrinted,
  defenceOf,
  isA,
  isOfTeam,
  isUnitIn,
  type Reading,
  rootOf,
  type Standing,
  type Survey,
} from './standing';

/** From where a card's text looks at the table. */
export interface Outlook {
  seat: Seat;
  self: Standing | undefined;
}

export const outlookOf = (self: Standing): Outlook => ({ seat: self.holder, self });

export const standingIn = ({ board }: Survey, holder: Seat, zone: Zone): Standing[] =>
  cardsIn(board, holder, zone).map((laid) => asPrinted(board, { laid, zone, holder }));

export function isLike(card: Reading, likeness: Likeness): boolean {
  const { types, colour, name, trait, keyword, team, totalAtMost, defenceAtMost } = likeness;
  return (
    (!types || types.some((type) => isA(type, card))) &&
    (!colour || card.colour === colour) &&
    (!name || isSameName(card.name, name)) &&
    (!trait || card.traits.includes(trait)) &&
    (!keyword || answersTo(keyword, card)) &&
    (!team || isOfTeam(team, card)) &&
    card.total <= (totalAtMost ?? Infinity) &&
    defenceOf(card) <= (defenceAtMost ?? Infinity)
  );
}

function isPlaced(survey: Survey, card: Standing, place: NonNullable<Filter['place']>): boolean {
  if (place === 'battle') return isArea(card.zone);
  if (place !== 'engaged' && place !== 'attacking' && place !== 'defending') return card.zone === place;
  const { zone, holder } = rootOf(survey, card);
  if (!isArea(zone)) return false;
  return place === 'engaged'
    ? survey.field.some((each) => isUnitIn(opponentOf(holder), zone, each))
    : (holder === survey.board.seat) === (place === 'attacking');
}

function isNear(survey: Survey, card: Standing, self: Standing | undefined, near: 'squad' | 'opposed'): boolean {
  if (!self) return false;
  const { zone, holder } = rootOf(survey, self);
  return isArea(zone) && isUnitIn(near === 'squad' ? holder : opponentOf(holder), zone, rootOf(survey, card));
}

const isInState = ({ laid }: Standing, state: NonNullable<Filter['state']>) =>
  state === 'rerolled' ? !laid.rolled : laid[state] === true;

export function fits(survey: Survey, { seat, self }: Outlook, card: Standing, filter: Filter): boolean {
  const { side, state, place, near } = filter;
  return (
    (!side || (card.holder === seat) === (side === 'own')) &&
    isLike(card, filter) &&
    (!state || isInState(card, state)) &&
    (!place || isPlaced(survey, card, place)) &&
    (!near || isNear(survey, card, self, near))
  );
}

/** gwar.zone-field. A card that is being played cannot mean itself. */
export function fitting(survey: Survey, outlook: Outlook, filter: Filter): Standing[] {
  const zone = filter.in;
  const cards = zone ? SEATS.flatMap((holder) => standingIn(survey, holder, zone)) : survey.field;
  return cards.filter(
    (card) => fits(survey, outlook, card, filter) && !(zone === 'played' && card.id === outlook.self?.id),
  );
}

export function holds(survey: Survey, outlook: Outlook, condition: Condition | undefined): boolean {
  const { seat, self } = outlook;
  if (!condition) return true;
  if ('cards' in condition) return fitting(survey, outlook, condition.cards).length >= condition.atLeast;
  if ('self' in condition) return self !== undefined && fits(survey, outlook, self, condition.self);
  return (
    cardsIn(survey.board, condition.nation === 'you' ? seat : opponentOf(seat), 'nation').length <= condition.atMost
  );
}
