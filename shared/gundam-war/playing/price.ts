import { cardsIn, SEATS } from '../../cards/board';
import { cachedByIdentity, sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import { counted } from '../../engine/words';
import type { Colour } from '../../formats/gundam-war/terms';
import type { PriceChange, TextCost } from '../../formats/gundam-war/text';
import { ask } from '../asking';
import type { Board } from '../board';
import { fits, holds, outlookOf } from '../filters';
import { coloursFor, type Power, powerFor, powerOf, totalOf } from '../power';
import type { Standing, Survey } from '../standing';

interface Designated {
  colour: Colour;
  designated: number;
}

/** What one play costs, all things considered. */
export interface Price extends Designated {
  total: number;
  resource: number;
  second?: Designated | undefined;
}

const offersOf = (survey: Survey, source: Standing) =>
  source.abilities.flatMap((ability) =>
    ability.when === 'paying' && holds(survey, outlookOf(source), ability.if) ? { source, ability } : [],
  );

/** A prompt prices every play by every target, so what they all share is worked out once. */
const marketOf = cachedByIdentity((survey: Survey) => ({
  offers: survey.field.flatMap((source) => offersOf(survey, source)),
  powers: SEATS.map((seat) => powerOf(survey, seat)),
  changes: new Map<string, PriceChange>(),
}));

function together(changes: PriceChange[]): Required<PriceChange> {
  const part = (key: keyof PriceChange) => sum(changes.map((change) => change[key] ?? 0));
  return { designated: part('designated'), total: part('total'), resource: part('resource') };
}

/** What the texts on the Field, and a card's own, do to the cost of playing it or one of its texts. */
function changeFor(survey: Survey, card: Standing, what: 'cards' | 'texts'): PriceChange {
  const [{ offers, changes }, key] = [marketOf(survey), `${what} ${card.id}`];
  const among = (open: typeof offers, scope: string) =>
    open.flatMap(({ source, ability }) =>
      ability.for === scope && fits(survey, outlookOf(source), card, ability.of ?? {}) ? ability.change : [],
    );
  const change =
    changes.get(key) ??
    together([...among(offers, what), ...(what === 'cards' ? among(offersOf(survey, card), 'self') : [])]);
  changes.set(key, change);
  return change;
}

/** Increases come before decreases, so only the result is held to 0 (gwar.r-cost-floor). */
function changed(price: Price, changes: PriceChange[]): Price {
  const change = together(changes);
  const part = (key: keyof PriceChange) => Math.max(0, price[key] + (change[key] ?? 0));
  return { ...price, designated: part('designated'), total: part('total'), resource: part('resource') };
}

export interface Terms {
  x?: number | undefined;
  target?: Standing | undefined;
  bargain?: PriceChange | undefined;
}

export function priceOfCard(survey: Survey, card: Standing, { x = 0, target, bargain = {} }: Terms): Price {
  const { designated = 0, total = 0, resource = 0, second } = card.face.cost ?? {};
  const fixed = (part: number | 'X') => (part === 'X' ? x : part);
  const surcharge = target ? sum(ask(survey, target, (special, bearer) => special.surcharge?.(bearer, card))) : 0;
  const printed = {
    colour: card.colour,
    designated: fixed(designated),
    total: fixed(total),
    resource: fixed(resource),
    second,
  };
  return changed(printed, [{ total: surcharge }, changeFor(survey, card, 'cards'), bargain]);
}

export function priceOfText(survey: Survey, card: Standing, { resource = 0, power = [0, 0] }: TextCost): Price {
  const [designated, total] = power;
  return changed({ colour: card.colour, designated, total, resource }, [changeFor(survey, card, 'texts')]);
}

function whyNotDesignated({ colour, designated }: Designated, power: Power): string | undefined {
  const [have, kind] = [
    powerFor(colour, power),
    colour === 'purple' ? 'Nation Power of one colour' : `${colour} Nation Power`,
  ];
  return have < designated ? `It needs ${designated} ${kind}, and you have ${have}.` : undefined;
}

/** gwar.cost-dual-purple */
function whyNotPurpleDual(parts: [Designated, Designated], power: Power, purpleBasics: number): string | undefined {
  const purple = parts.filter(({ colour }) => colour === 'purple');
  if (purple.length === 0) return undefined;
  const kinds = Object.values(power).filter((amount) => amount > 0).length;
  if (kinds < 3 && purple.every(({ designated }) => purpleBasics < designated))
    return 'It needs purple basic G to match a purple cost, or three kinds of Nation Power.';
  const [ones = [], others = []] = parts.map(({ colour, designated }) =>
    coloursFor(colour).filter((each) => power[each] >= designated),
  );
  return ones.some((one) => others.some((other) => other !== one))
    ? undefined
    : 'Its two Designated costs need different colours.';
}

/** gwar.r-resource */
export function whyNoResource(board: Board, seat: Seat, resource: number): string | undefined {
  const nation = cardsIn(board, seat, 'nation').length;
  return nation < resource
    ? `It costs ${resource} Resource, and your Nation has ${counted(nation, 'card')}.`
    : undefined;
}

export function whyTooDear(survey: Survey, { holder }: Standing, price: Price): string | undefined {
  const { total, resource, second } = price;
  const power = present(marketOf(survey).powers[holder], 'a seat’s Nation Power');
  const purpleBasics = () =>
    survey.field.filter((card) => card.holder === holder && card.basic && card.colour === 'purple').length;
  const colours =
    whyNotDesignated(price, power) ??
    (second && (whyNotDesignated(second, power) ?? whyNotPurpleDual([price, second], power, purpleBasics())));
  if (colours) return colours;
  if (totalOf(power) < total) return `It needs ${total} Nation Power in all, and you have ${totalOf(power)}.`;
  return whyNoResource(survey.board, holder, resource);
}
