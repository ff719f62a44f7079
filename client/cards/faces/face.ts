import type { Art } from './art/art';

/** A card is laid out in these units, whatever size it is painted at. */
export const CARD = { width: 500, height: 700, corner: 24 };

/** The shape of a face, which tells the types apart without their colours. */
export type Frame = 'plated' | 'arched' | 'slashed' | 'open' | 'crested';

export interface Figure {
  label: string;
  value: number | string;
}

export interface Passage {
  heading: string | null;
  text: string;
  /** Not enforced: flavour, or text that is carried out by hand. */
  aside?: boolean;
}

export interface Mark {
  label: string;
  /** Whether a player should take notice of it. */
  loud: boolean;
}

/** All that is printed on a card, of any game. */
export interface Face {
  name: string;
  frame: Frame;
  /** As #rrggbb. */
  colour: string;
  cost: Figure;
  /** The other parts of a cost that has several. */
  furtherCosts: Figure[];
  stats: Figure[];
  type: string;
  faction: string;
  /** Small print, such as a model number. */
  details: string[];
  keywords: string[];
  passages: Passage[];
  number: string;
  marks: Mark[];
  art: Art;
  /** The hash of the player's own picture of it. */
  scan?: string;
}

/** A view says which of its cards are custom. */
export type AsShown<Card> = Card & { custom?: boolean };

/** What a card of any game says of how it is played. */
export function handlingOf(
  card: AsShown<{ manual: boolean; text?: string | undefined }>,
): Pick<Face, 'passages' | 'marks'> {
  const { manual, text, custom } = card;
  const aside = text || (manual && 'Its owner carries out its text by hand.');
  return {
    passages: aside ? [{ heading: manual && text ? 'By hand' : null, text: aside, aside: true }] : [],
    marks: [
      { label: manual ? 'Manual' : 'Automatic', loud: manual },
      ...(custom ? [{ label: 'Custom', loud: false }] : []),
    ],
  };
}

export const figureInWords = ({ label, value }: Figure): string => `${label} ${value}`;

export const faceInWords = (face: Face): string =>
  [
    face.name,
    [face.faction, face.type].filter(Boolean).join(' '),
    ...[face.cost, ...face.furtherCosts, ...face.stats].map(figureInWords),
    ...face.keywords,
    ...face.passages.map(({ heading, text }) => (heading ? `${heading}: ${text}` : text)),
    ...face.details,
    face.number,
    ...face.marks.map(({ label }) => label),
  ]
    .map((part) => (part.endsWith('.') ? part : `${part}.`))
    .join(' ');
