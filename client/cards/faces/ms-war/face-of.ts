import type { Card } from '#shared/formats/ms-war-card';
import { KEYWORD_TERMS, TYPE_NAMES } from '#shared/ms-war/names';
import { paragraphsOf } from '#shared/ms-war/text/card-text';
import { colourFor } from '../colours';
import { type AsShown, type Face, type Frame, handlingOf } from '../face';
import { artOf } from './art-of';

const FRAMES: Record<Card['type'], Frame> = { ms: 'plated', pilot: 'arched', event: 'slashed', battlefield: 'open' };

/** Chosen, so that corps which often meet are never alike. */
const CORPS_COLOURS = new Map([
  ['', '#9aa6b6'],
  ['tidewatch', '#3fb4d8'],
  ['ash caravan', '#e8763c'],
  ['lantern works', '#a98bf0'],
  ['free company', '#9db56e'],
  ['wg', '#58a0ee'],
  ['oz', '#e2645a'],
  ['ef', '#e0b84e'],
  ['pz', '#62bd7c'],
]);

export function corpsColour(corps: string): string {
  const key = corps.trim().toLowerCase();
  return CORPS_COLOURS.get(key) ?? colourFor(key);
}

export function faceOf(card: AsShown<Card>): Face {
  const colour = corpsColour(card.corps);
  const { passages, marks } = handlingOf(card);
  return {
    name: card.name,
    frame: FRAMES[card.type],
    colour,
    cost: { label: 'Cost', value: card.cost },
    furtherCosts: [],
    stats: card.type === 'ms' ? [{ label: 'Clash', value: card.clash ?? 0 }] : [],
    type: TYPE_NAMES[card.type],
    faction: card.corps,
    details: [card.model, card.weapon].filter((detail) => detail !== undefined),
    keywords: card.keywords.map((keyword) => KEYWORD_TERMS[keyword].name),
    passages: [...paragraphsOf(card), ...passages],
    number: card.number,
    marks,
    art: artOf(card, colour),
    scan: card.scan,
  };
}
