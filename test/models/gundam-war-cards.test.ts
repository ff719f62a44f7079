import { describe, expect, it } from 'vitest';
import { unique } from '#shared/engine/collections';
import { stockDecksOf } from '#shared/formats/cards';
import { COLOURS, KEYWORDS, TALLIES } from '#shared/formats/gundam-war/terms';
import { checkDeck } from '#shared/gundam-war/deck';
import { keywordInWords, paragraphsOf } from '#shared/gundam-war/text/card-text';
import set from '../../models/cards/seven-banners.json';
import { cardStock } from '../../server/content';

const cards = [...cardStock['gundam-war'].values()];
const decks = [...stockDecksOf(cardStock, 'gundam-war').values()].map((deck) =>
  checkDeck(deck, cardStock['gundam-war']),
);

describe('the Gundam War cards that come with Sortie', () => {
  it('are at least 80, all automatic, in every colour, under names and numbers of their own', () => {
    expect(cards.length).toBeGreaterThanOrEqual(80);
    expect(unique(cards.map(({ name }) => name))).toHaveLength(set.cards.length);
    expect(cards.filter(({ manual, number }) => manual || !/-SO\d+$/.test(number))).toEqual([]);
    expect(new Set(cards.map(({ colour }) => colour))).toEqual(new Set(COLOURS));
  });

  it('use every keyword and tally', () => {
    const keywords = cards.flatMap((card) => [...card.keywords, ...(card.alternate?.keywords ?? [])]);
    const effects = cards.flatMap(({ abilities }) => abilities.flatMap((ability) => ability.effects ?? []));
    expect(new Set(keywords.map(({ keyword }) => keyword))).toEqual(new Set(KEYWORDS));
    // Vulture Points are earned by the keyword of that name.
    const sources = [...effects.map(({ tally }) => tally), ...keywords.map(({ keyword }) => keyword)];
    expect(TALLIES.filter((tally) => !sources.includes(tally))).toEqual([]);
  });

  it.each([
    ['Foreseen', 'Negate and abolish an enemy Unit, Character, Operation or Command that is being played.'],
    [
      'Turncoat',
      'Take control of an enemy Unit in a Disposition Area with Total cost 4 or less, and move it to your Disposition Area.',
    ],
    ['Rescue Tug', 'Negate the destruction of a friendly card.'],
    ['Solar Farm', 'While this card is rerolled, it gives 1 purple Nation Power.'],
    ['Parts on Order', 'Put the top 2 cards of your Nation into your Hangar.'],
    ['Knife in the Dark', 'Substitute Cost [−1 Designated and −3 Total cost]: discard a card'],
  ])('say what they do: %s', (name, words) => {
    const card = cards.find((each) => each.name === name);
    expect([...card.keywords.map(keywordInWords), ...paragraphsOf(card).map(({ text }) => text)]).toContain(words);
  });

  it('come in decks that each state a plan', () => {
    expect([...stockDecksOf(cardStock, 'gundam-war').values()].filter(({ plan }) => !plan)).toEqual([]);
  });

  it('are each in one of the decks, which are legal and share no colour but purple', () => {
    const colours = decks.flatMap(({ lines }) => unique(lines.map(({ card }) => card.colour)));
    expect(decks.length).toBeGreaterThanOrEqual(3);
    expect(decks.flatMap(({ problems }) => problems)).toEqual([]);
    expect(new Set(decks.flatMap(({ lines }) => lines.map(({ card }) => card)))).toEqual(new Set(cards));
    const own = colours.filter((colour) => colour !== 'purple');
    expect(own).toEqual(unique(own));
  });
});
