import { counted } from '../../engine/words';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { attribute, type Element, elementsOf, readXml } from '../battlescribe/xml';
import { findByParts } from './deck-table';
import type { Draft, Entry, Pool } from './entry';
import type { Known } from './game';
import { MOST_DECK_TEXT_LINES, quote } from './limits';

const LARGEST_DEK = 1_000_000;
const ASIDE = /side|maybe|mission|token/i;

export const isLackeyDeck = (text: string): boolean => /^\s*(?:<[?!][^>]*>\s*){0,9}<deck[\s>/]/i.test(text);

const within = (element: Element | undefined, name: string) =>
  element ? elementsOf(element).filter((child) => child.name === name) : [];

/** A .dek gives each copy an element of its own, in which `id` is the card's ImageFile. */
export function draftOfLackeyDeck<Card extends Known>(text: string, pool: Pool<Card>): Draft<Card> | Refusal {
  const { game, finder } = pool;
  if (text.length > LARGEST_DEK) return refuse(`A .dek file is at most ${LARGEST_DEK / 1e6} MB.`);
  const root = readXml(text, { includeOffsets: true });
  if (isRefusal(root)) return root;
  const plugin = within(within(root, 'meta')[0], 'game')[0]?.text.trim();
  if (plugin && !game.plugin.test(plugin)) return refuse(`This LackeyCCG deck is for another game, ${quote(plugin)}.`);
  const zones = within(root, 'superzone').map((zone) => ({
    name: attribute(zone, 'name'),
    cards: within(zone, 'card'),
  }));
  if (zones.length === 0) return refuse('The deck is not LackeyCCG’s: it has no <superzone>.');
  const isSideboard = (name: string) => game.hasSideboard && /side/i.test(name);
  const isLeftOut = (name: string) => ASIDE.test(name) && !isSideboard(name);
  const cards = zones.flatMap((zone) =>
    isLeftOut(zone.name) ? [] : zone.cards.map((card) => ({ card, isSpare: isSideboard(zone.name) })),
  );
  if (cards.length > MOST_DECK_TEXT_LINES) return refuse(`A .dek file holds at most ${MOST_DECK_TEXT_LINES} cards.`);

  const entries = new Map<string, Entry<Card>>();
  const indent = text.length - text.trimStart().length;
  for (const { card, isSpare } of cards) {
    const [element] = within(card, 'name');
    const [name, image] = element ? [element.text.trim(), attribute(element, 'id')] : ['', ''];
    const key = `${isSpare} ${image} ${name}`;
    const known = entries.get(key);
    if (known) known.count++;
    else {
      const line = text.slice(0, indent + card.start).split(/\r\n?|\n/).length;
      const number = game.printedNumber.exec(image)?.[0] ?? '';
      const found = findByParts({ number, name, image }, finder);
      entries.set(key, { line, count: 1, text: name || image, found, isSpare });
    }
  }
  const warnings = zones
    .filter((zone) => isLeftOut(zone.name) && zone.cards.length > 0)
    .map((zone) => `${quote(zone.name)}, with ${counted(zone.cards.length, 'card')}, is left out.`);
  return { entries: [...entries.values()], problems: [], warnings };
}
