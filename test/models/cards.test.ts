import { describe, expect, it } from 'vitest';
import { unique } from '#shared/engine/collections';
import { stockDecksOf } from '#shared/formats/cards';
import { CARD_TYPES, KEYWORDS, TRIGGERS } from '#shared/formats/ms-war-card';
import { checkDeck } from '#shared/ms-war/deck';
import { paragraphsOf } from '#shared/ms-war/text/card-text';
import set from '../../models/cards/salt-and-cinder.json';
import { cardStock, catalogue } from '../../server/content';

const cards = [...cardStock['ms-war'].values()];
const textOf = (name) => paragraphsOf(cards.find((card) => card.name === name)).map(({ text }) => text);

describe('the cards that come with Sortie', () => {
  it('are at least 60, all automatic, under names and numbers of their own', () => {
    expect(cards.length).toBeGreaterThanOrEqual(60);
    expect(unique(cards.map(({ name }) => name))).toHaveLength(set.cards.length);
    expect(cards.filter(({ manual, number }) => manual || /^(MS|PL|EV|BF)-/.test(number))).toEqual([]);
  });

  it('use every type, keyword and kind of ability', () => {
    const whens = cards.flatMap(({ abilities }) => abilities.map(({ when }) => when));
    expect(new Set(cards.map(({ type }) => type))).toEqual(new Set(CARD_TYPES));
    expect(new Set(cards.flatMap(({ keywords }) => keywords))).toEqual(new Set(KEYWORDS));
    expect(new Set(whens)).toEqual(new Set([...TRIGGERS, 'activated', 'always']));
  });

  it('give each Battlefield Requirements and Battle Scars', () => {
    for (const card of cards.filter(({ type }) => type === 'battlefield'))
      expect(paragraphsOf(card).map(({ heading }) => heading)).toEqual(
        expect.arrayContaining(['Requirements', 'Battle Scars']),
      );
  });

  it('each have a miniature to pose for them', () => {
    expect(cards.filter(({ art }) => !catalogue.profiles.has(art.profile))).toEqual([]);
  });

  it.each([
    ['Dead Air', 'Cancel an enemy Event in the chain.'],
    ['Dust Storm', 'Each friendly Sand M.S. gets +1 Clash and Preemptive Strike this turn.'],
    ['Surveyor', 'Your opponent reveals their hand, then discards 1 card.'],
    ['Amnesty', 'Put an M.S. from your Rebel Forces onto your M.S. Dock.'],
    ['Burning Refinery', 'The turn player loses 3 cards from their Supply Base.'],
  ])('say what they do: %s', (name, text) => expect(textOf(name)).toContain(text));

  it('are each in one of the decks, which are legal', () => {
    const decks = [...stockDecksOf(cardStock, 'ms-war').values()].map((deck) => checkDeck(deck, cardStock['ms-war']));
    expect(decks.flatMap(({ problems }) => problems)).toEqual([]);
    expect(new Set(decks.flatMap(({ lines }) => lines.map(({ card }) => card)))).toEqual(new Set(cards));
  });
});
