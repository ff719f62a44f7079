import { withSign } from '#shared/engine/words';
import type { Card } from '#shared/formats/gundam-war/card';
import type { CardType } from '#shared/formats/gundam-war/terms';
import { AREA_NAMES, COLOUR_NAMES, STAT_NAMES, TYPE_NAMES } from '#shared/gundam-war/names';
import { keywordInWords, otherSideOf, paragraphsOf } from '#shared/gundam-war/text/card-text';
import { type AsShown, type Face, type Figure, type Frame, handlingOf, type Passage } from '../face';
import { artOf } from './art-of';
import { SWATCHES } from './swatches';

const FRAMES: Record<CardType, Frame> = {
  unit: 'plated',
  character: 'arched',
  command: 'slashed',
  operation: 'open',
  g: 'crested',
  other: 'plated',
};

function costsOf({ cost, colour, type }: Card): Pick<Face, 'cost' | 'furtherCosts'> {
  if (!cost)
    return { cost: type === 'g' ? { label: 'Free', value: 'G' } : { label: 'Total', value: 0 }, furtherCosts: [] };
  const { designated, total, resource, second } = cost;
  return {
    cost: { label: 'Total', value: total },
    furtherCosts: [
      { label: COLOUR_NAMES[colour], value: designated },
      ...(second ? [{ label: COLOUR_NAMES[second.colour], value: second.designated }] : []),
      { label: 'Resource', value: resource },
    ],
  };
}

/** A set card's figures are added to its Unit's. */
const statsOf = ({ stats, type }: Card): Figure[] =>
  STAT_NAMES.flatMap((label, place) => {
    const stat = stats?.[place];
    const isAdded = typeof stat === 'number' && stat !== 0 && (type === 'character' || type === 'operation');
    return stat === undefined ? [] : { label, value: isAdded ? withSign(stat) : stat };
  });

function reverseOf(card: Card): Passage[] {
  const other = otherSideOf(card);
  if (!other) return [];
  const texts = [
    ...other.keywords.map((keyword) => `${keywordInWords(keyword)}.`),
    ...other.paragraphs.map(({ heading, text }) => (heading ? `${heading}: ${text}` : text)),
  ];
  return [{ heading: `Upside down · ${other.title}`, text: texts.join(' ') }];
}

export function faceOf(card: AsShown<Card>): Face {
  const colour = SWATCHES[card.colour];
  const { passages, marks } = handlingOf(card);
  const type = card.kind ?? TYPE_NAMES[card.type];
  return {
    name: card.name,
    frame: FRAMES[card.type],
    colour,
    ...costsOf(card),
    stats: statsOf(card),
    type: card.type === 'g' ? `${card.basic ? 'Basic' : 'Special'} ${type}` : type,
    faction: [COLOUR_NAMES[card.colour], ...card.terrain.map((area) => AREA_NAMES[area])].join(' · '),
    details: [...(card.model ? [card.model] : []), ...card.traits],
    keywords: card.keywords.map(keywordInWords),
    passages: [...paragraphsOf(card), ...reverseOf(card), ...passages],
    number: card.number,
    marks,
    art: artOf(card, colour),
    scan: card.scan,
  };
}
