import fc from 'fast-check';
import { CARD_TYPES, DESTINATIONS, KEYWORDS, msWarCardSchema, PLAYERS, TRIGGERS } from '#shared/formats/ms-war-card';

export const any = (...values) => fc.constantFrom(...values);
export const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
export const all = (fields) => fc.record(fields, { noNullPrototype: true });
const [few, keyword, player] = [fc.integer({ min: 1, max: 2 }), any(...KEYWORDS), any(...PLAYERS)];

const filter = fc.oneof(
  some({ side: any('own', 'enemy'), type: any(...CARD_TYPES) }),
  some({ role: any('attacking', 'defending', 'battling', 'docked') }),
  all({ in: any('dry-dock', 'factory', 'rebels', 'chain') }),
);
const on = fc.oneof(any('self', 'target', 'target'), filter);

export const anyEffect = fc.oneof(
  all({
    do: any(
      'draw',
      'discard',
      'discard-at-random',
      'lose-supply',
      'recycle',
      'add-material',
      'expend-material',
      'ready-material',
      'reveal-supply',
    ),
    player,
    count: few,
  }),
  all({ do: any('reveal-hand', 'shuffle'), player }),
  all({ do: any('experience'), player, amount: any(-1, 1) }),
  all({ do: any('search'), for: some({ type: any(...CARD_TYPES) }) }),
  all({ do: any('clash'), on, amount: any(-2, 2), until: any('battle', 'turn', 'lasting') }),
  all({ do: any('grant'), on, keyword }),
  all({ do: any('move'), on, to: any(...DESTINATIONS) }),
  all({ do: any('destroy', 'expend', 'ready', 'reveal'), on }),
);

const effects = fc.array(anyEffect, { minLength: 1, maxLength: 2 });
const ability = fc.oneof(
  all({ when: any('played', 'played', 'activated', ...TRIGGERS), effects, target: filter }),
  all({ when: any('played', ...TRIGGERS), effects }),
  all({ when: any('always'), on: fc.oneof(any('self'), filter), clash: few, keyword }),
);

const face = all({
  type: any('ms', 'ms', 'event', ...CARD_TYPES),
  cost: fc.nat(3),
  clash: fc.nat(4),
  model: any('A', 'B'),
  keywords: fc.uniqueArray(keyword, { maxLength: 1 }),
  abilities: fc.array(ability, { maxLength: 2 }),
  manual: any(false, false, false, true),
});

/** Two decks, each of two copies of 25 faces. */
export const termsOf = (anyFace, parse) =>
  fc.array(fc.array(anyFace, { minLength: 25, maxLength: 25 }), { minLength: 2, maxLength: 2 }).map((decks) => ({
    decks: decks.map((faces, seat) => ({
      name: `Deck ${seat + 1}`,
      lines: faces.map((each, index) => ({
        card: parse({ ...each, number: `N${seat}-${index}`, name: `Name ${seat}-${index}` }),
        count: 2,
        custom: true,
      })),
    })),
  }));

/** Decks of nonsense that a card editor could make, using every word of the vocabulary. */
export const anyDuelTerms = termsOf(face, (each) => msWarCardSchema.parse({ ...each, corps: '' }));
