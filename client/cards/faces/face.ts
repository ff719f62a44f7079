import type { Art } from './art/art';

/** A card is laid out in these units, whatever size it is painted at. */
export const CARD = { width: 500, height: 700, corner: 24 };

/** The shape of a face, which tells the types apart without their colours. */
export type Frame = 'plated' | 'arched' | 'slashed' | 'open';

export interface Figure {
  label: string;
  value: number;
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

export const faceInWords = (face: Face): string =>
  [
    face.name,
    [face.faction, face.type].filter(Boolean).join(' '),
    ...[face.cost, ...face.stats].map(({ label, value }) => `${label} ${value}`),
    ...face.keywords,
    ...face.passages.map(({ heading, text }) => (heading ? `${heading}: ${text}` : text)),
    ...face.details,
    face.number,
    ...face.marks.map(({ label }) => label),
  ]
    .map((part) => (part.endsWith('.') ? part : `${part}.`))
    .join(' ');
