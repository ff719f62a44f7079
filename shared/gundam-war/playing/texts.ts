import { type Ration, rationOfPlays } from '../../cards/rationing';
import type { Seat } from '../../engine/game';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { isField } from '../board';
import { whyNotReplace } from '../field/hosts';
import type { Text } from '../hooks';
import { type Action, intent, type Intent } from '../play';
import { SPECIALS } from '../specials/all';
import type { Standing, Survey } from '../standing';
import { playableFrom } from './cards';
import { type Aiming, aimingsOf, linkFor, whyCutIsOpen, whyNoAllowance, whyNotNow } from './declaring';
import { cardByCard, whyCannotPay } from './payments';
import { priceOfText, whyTooDear } from './price';

/** A text may be playable for ever, and a whole cut resolves in one go. */
const MOST_LINKS = 100;

export interface CardText extends Text {
  card: Standing;
  /** It stays the same whatever mode the card is in, and whatever is negated. */
  key: string;
  label: string;
}

function keywordTexts(survey: Survey, card: Standing): CardText[] {
  return card.keywords.flatMap((keyword, index) => {
    const { name, text, playedFrom } = SPECIALS[keyword.keyword];
    if (!text || !(playedFrom ? playedFrom.includes(card.zone) : isField(card.zone))) return [];
    const usual = text({ self: card, keyword, survey });
    const earlier = card.keywords.slice(0, index).filter((each) => each.keyword === keyword.keyword).length;
    const key = earlier > 0 ? `${keyword.keyword}-${earlier + 1}` : keyword.keyword;
    // gwar.kw-printed-override
    return {
      ...usual,
      card,
      key,
      label: name,
      timing: keyword.timing ?? usual.timing,
      cost: { ...usual.cost, ...keyword.cost },
    };
  });
}

function writtenTexts(card: Standing): CardText[] {
  const { abilities, alternate, asG = [], manual } = card.face;
  const played = card.abilities.filter((ability) => ability.when === 'played');
  const texts = played.map((ability, index): CardText => {
    const place = [...abilities, ...(alternate?.abilities ?? []), ...asG].indexOf(ability);
    return { ...ability, card, key: `text-${place + 1}`, label: played.length > 1 ? `text ${index + 1}` : 'text' };
  });
  const byHand: CardText = {
    card,
    key: 'manual',
    label: 'manual text',
    timing: { phase: 'any' },
    cost: { every: true },
    effects: [],
  };
  return manual ? [...texts, byHand] : texts;
}

export const fieldTexts = (survey: Survey, seat: Seat): CardText[] =>
  survey.field.flatMap((card) => (card.holder === seat ? [...keywordTexts(survey, card), ...writtenTexts(card)] : []));

/** The ways in which a text could be aimed now. It asks nothing that depends on what the hand holds. */
export function openingsFor(survey: Survey, text: CardText): Aiming[] | Refusal {
  const [{ board }, { card, key, cost }] = [survey, text];
  const why =
    whyNotNow(board, card.holder, text.timing) ||
    (text.atOnce && whyCutIsOpen(board, text.label)) ||
    (board.cut.length >= MOST_LINKS && `No text can join a cut of ${MOST_LINKS} effects.`) ||
    (!cost.every && card.laid.used?.includes(key) && 'It has been used this turn.') ||
    whyNoAllowance(board, card.holder, text.allowance) ||
    text.hindrance ||
    (cost.roll && card.laid.rolled && 'It has to be rerolled, to pay by rolling.') ||
    whyTooDear(survey, card, priceOfText(survey, card, cost));
  return why ? refuse(why) : aimingsOf(survey, card, text);
}

/** gwar.text-step-declare: a card is not shown for a swap that could not be made. */
function lawfulAimings(survey: Survey, text: CardText): Aiming[] | Refusal {
  const aimings = openingsFor(survey, text);
  if (isRefusal(aimings) || !text.effects.some((act) => act.do === 'swap')) return aimings;
  const objections = aimings.map(({ target }) => target && whyNotReplace(survey, text.card, target));
  const lawful = aimings.filter((_, index) => !objections[index]);
  return lawful.length === 0 && objections[0] ? refuse(objections[0]) : lawful;
}

function waysToPlay(survey: Survey, text: CardText, ration: Ration): Action[] | Refusal {
  const { card, key, cost, payments = [] } = text;
  const aimings = lawfulAimings(survey, text);
  if (isRefusal(aimings)) return aimings;
  const why = whyCannotPay(survey, { seat: card.holder, self: card.id }, payments);
  if (why) return refuse(why);
  const excess = ration(aimings.length);
  if (excess) return excess;
  const label = `${card.face.name}’s ${text.label}`;
  return aimings.map(({ target, among = [] }) => ({
    command: { type: 'activate', card: card.id, text: key, ...(target && { target: target.id }) },
    label: `Use ${label}${target ? ` on ${target.face.name}` : ''}`,
    take: (play) =>
      play.call({
        kind: 'playing',
        at: 'declare',
        link: { kind: 'text', label, ...linkFor(card, text, { target }), ...(key === 'manual' && { manual: true }) },
        among: among.map(({ id }) => id),
        resource: priceOfText(survey, card, cost).resource,
        roll: cost.roll ?? false,
        payments: cardByCard(payments),
        allowance: text.allowance ?? null,
        text: key,
        atOnce: text.atOnce ?? false,
      }),
  }));
}

export function textIntents(survey: Survey, seat: Seat): Intent[] {
  const ration = rationOfPlays();
  return [...fieldTexts(survey, seat), ...playableFrom(survey, seat).flatMap((card) => keywordTexts(survey, card))].map(
    (text) => ({
      ...intent('activate', text.card.laid, waysToPlay(survey, text, ration)),
      text: text.key,
      isUntimely: whyNotNow(survey.board, seat, text.timing) !== undefined,
    }),
  );
}
