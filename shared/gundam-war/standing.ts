import { faceOf, opponentOf, type Whereabouts } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { sum } from '../engine/collections';
import type { Seat } from '../engine/game';
import type { Card } from '../formats/gundam-war/card';
import type { Gain, Stats } from '../formats/gundam-war/effects';
import { type Area, AREAS, type CardType, type Colour, type KeywordId } from '../formats/gundam-war/terms';
import type { Ability, Keyword } from '../formats/gundam-war/text';
import { type Board, isArea, type Laid, type Zone } from './board';
import { isSameName } from './names';

/** A card as the rules read it. */
export interface Reading {
  name: string | null;
  types: CardType[];
  colour: Colour;
  basic: boolean;
  /** Its printed Total cost. */
  total: number;
  terrain: Area[];
  traits: string[];
  stats: Stats | null;
  keywords: Keyword[];
  abilities: Ability[];
}

/** A card where it lies, with all that bears on it now. */
export interface Standing extends Reading, Whereabouts<Zone, Laid> {
  id: CopyId;
  face: Card;
  /** The card at the bottom of its Set Group, which may be itself. */
  root: CopyId;
  /** What it has been given and by what, oldest first. */
  gains: { gain: Gain; source: string; since: number }[];
  negated: boolean;
}

/** Every card on the Field, at one instant. It goes stale as soon as the board changes. */
export interface Survey {
  board: Board;
  field: Standing[];
}

export interface Squad {
  seat: Seat;
  area: Area;
  attacking: boolean;
  /** The head first. */
  units: Standing[];
  /** The Units that it is engaged with. */
  opposed: Standing[];
}

export const givingPower = (colour: Colour): Ability => ({
  when: 'always',
  on: 'self',
  gain: { power: { colour, amount: 1 } },
});

export function readingOf(face: Card): Reading {
  const { name, type, colour, cost, terrain, traits, stats = null, keywords, abilities } = face;
  const basic = type === 'g' && face.basic === true;
  const total = typeof cost?.total === 'number' ? cost.total : 0;
  return {
    name,
    types: [type],
    colour,
    basic,
    total,
    terrain,
    traits,
    stats,
    keywords,
    abilities: basic ? [givingPower(colour), ...abilities] : abilities,
  };
}

/** A card just as it is printed, which is how any card off the Field stands. */
export function asPrinted(board: Board, { laid, zone, holder }: Whereabouts<Zone, Laid>): Standing {
  const face = faceOf(board, laid);
  // Every survey makes one for each card, and to name the fields is several times quicker than to spread them.
  const { name, types, colour, basic, total, terrain, traits, stats, keywords, abilities } = readingOf(face);
  const { id } = laid;
  // prettier-ignore
  return {
    name, types, colour, basic, total, terrain, traits, stats, keywords, abilities,
    laid, zone, holder, id, face, root: id, gains: [], negated: false,
  };
}

export const isA = (type: CardType, { types }: Reading): boolean => types.includes(type);

export const has = (id: KeywordId, { keywords }: Reading): boolean => keywords.some(({ keyword }) => keyword === id);

/** Several of one keyword add their X. */
export const xOf = (id: KeywordId, { keywords }: Reading): number =>
  sum(keywords.map((each) => (each.keyword === id && 'x' in each ? (each.x ?? 0) : 0)));

/** gwar.card-star */
export const valueOf = (stat: Stats[number] | undefined): number => (typeof stat === 'number' ? stat : 0);

export const defenceOf = ({ stats }: Reading): number => valueOf(stats?.[2]);

export const onField = ({ field }: Survey, id: CopyId | null | undefined): Standing | undefined =>
  field.find((each) => each.id === id);

export const rootOf = (survey: Survey, card: Standing): Standing =>
  card.root === card.id ? card : (onField(survey, card.root) ?? card);

export const groupOf = ({ field }: Survey, { root }: Standing): Standing[] =>
  field.filter((each) => each.root === root);

export const setOnto = ({ field }: Survey, { id }: Standing): Standing[] =>
  field.filter(({ laid }) => laid.setOn === id);

/** A card with all that is set on it, however deep. */
export const withSetCards = (survey: Survey, card: Standing): Standing[] => [
  card,
  ...setOnto(survey, card).flatMap((each) => withSetCards(survey, each)),
];

export const isUnitIn = (seat: Seat, zone: Zone, card: Standing): boolean =>
  card.holder === seat && card.zone === zone && card.root === card.id && isA('unit', card);

export const unitsIn = ({ field }: Survey, seat: Seat, zone: Zone): Standing[] =>
  field.filter((each) => isUnitIn(seat, zone, each));

export const squadAt = (survey: Survey, seat: Seat, area: Area): Squad => ({
  seat,
  area,
  attacking: seat === survey.board.seat,
  units: unitsIn(survey, seat, area),
  opposed: unitsIn(survey, opponentOf(seat), area),
});

/** The attackers come first. */
export const squadsOf = (survey: Survey): Squad[] =>
  survey.field.some(({ zone }) => isArea(zone))
    ? [survey.board.seat, opponentOf(survey.board.seat)]
        .flatMap((seat) => AREAS.map((area) => squadAt(survey, seat, area)))
        .filter(({ units }) => units.length > 0)
    : [];

/** The squad that a card's Set Group is in. */
export function squadOf(survey: Survey, card: Standing): Squad | undefined {
  const { zone, holder } = rootOf(survey, card);
  return isArea(zone) ? squadAt(survey, holder, zone) : undefined;
}

export const isOfTeam = (team: string, { keywords }: Reading): boolean =>
  keywords.some((each) => each.keyword === 'team' && isSameName(each.name, team));
