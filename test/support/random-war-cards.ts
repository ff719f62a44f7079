import fc from 'fast-check';
import { gundamWarCardSchema } from '#shared/formats/gundam-war/card';
import {
  CARD_TYPES,
  COUNTED_KEYWORDS,
  DESTINATIONS,
  PLACES,
  PLAIN_KEYWORDS,
  PLAYERS,
  TALLIES,
  TIMINGS,
  TRIGGERS,
} from '#shared/formats/gundam-war/terms';
import { all, any, some, termsOf } from './random-cards';

const [few, player, type] = [any(1, 2), any(...PLAYERS), any(...CARD_TYPES)];
const modifier = fc.tuple(any(-1, 0, 2), any(0, 1), any(-1, 0, 1));
const stats = fc.tuple(any('*', 1, 3), any(0, 1), any('*', 0, 1, 2, 2, 3, 3));
const grant = fc.oneof(all({ keyword: any(...PLAIN_KEYWORDS) }), all({ keyword: any(...COUNTED_KEYWORDS), x: few }));

const fielded = fc.oneof(
  some({ side: any('own', 'enemy'), types: fc.tuple(any('unit', ...CARD_TYPES)) }),
  some({ place: any(...PLACES) }),
  all({ near: any('squad', 'opposed') }),
  all({ state: any('rolled', 'destroyed') }),
);
const filter = fc.oneof(fielded, fielded, all({ in: any('junkyard', 'hangar', 'played') }));
const on = fc.oneof(any('self', 'host', 'target', 'target'), any('target'), filter);

const gain = fc.oneof(
  all({ stats: modifier }),
  all({ keyword: grant }),
  all({ becomes: stats }),
  all({ immune: any('battle', 'effects') }),
  all({ treatedAs: type }),
  all({ alsoTreatedAs: type }),
  all({ negated: any(true) }),
  all({ power: all({ colour: any('blue'), amount: few }) }),
);

export const anyWarEffect = fc
  .tuple(
    fc.oneof(
      all({
        do: any('draw', 'recover', 'discard', 'discard-at-random', 'damage-nation', 'stock', 'reveal-nation'),
        player,
        count: any(1, 2, 'X'),
      }),
      all({ do: any('draw'), player, count: few, from: any('lost') }),
      all({ do: any('reveal-hand', 'shuffle'), player }),
      all({ do: any('tally'), player, tally: any(...TALLIES), amount: any(-1, 2) }),
      all({ do: any('search'), for: some({ types: fc.tuple(type) }) }),
      all({ do: any('alter'), on, gain, lasting: any(true, undefined) }),
      all({ do: any('coin'), on, stats: modifier }),
      all({ do: any('damage'), on, amount: few }),
      all({ do: any('move'), on, to: any(...DESTINATIONS) }),
      all({ do: any('destroy', 'save', 'roll', 'reroll', 'set', 'reveal'), on }),
    ),
    any({}, {}, {}, {}, { at: 'return' }, { at: 'turn-end' }),
  )
  .map(([effect, delay]) => ({ ...effect, ...delay }));

const target = fc.tuple(filter, any({}, {}, { upTo: 2 })).map(([aim, more]) => ({ ...aim, ...more }));
const deed = {
  effects: fc.array(anyWarEffect, { minLength: 1, maxLength: 2 }),
  target: fc.option(target, { nil: undefined }),
};
const timing = all({ phase: any('any', 'battle', ...TIMINGS) });
const pay = all({ by: any('discard', 'abolish', 'roll', 'remove'), count: few });

const abilities = fc.array(
  fc.oneof(
    all({ when: any(...TRIGGERS), auto: any('B', 'C', 'D'), ...deed }),
    all({ when: any('played'), timing, cost: some({ resource: any(1), roll: any(true) }), ...deed }),
    all({ when: any('always'), on: fc.oneof(any('self', 'host'), fielded), gain }),
    all({ when: any('paying'), for: any('self', 'cards', 'texts'), change: all({ total: any(-1, 1) }) }),
  ),
  { maxLength: 2 },
);

const keywords = fc.array(
  fc.oneof(
    grant,
    grant,
    all({ keyword: any('quick', 'transform', 'ps-armor', 'dismantle', 'set-character-g') }),
    all({ keyword: any('team', 'change'), name: any('Name') }),
    all({ keyword: any('multiple'), ...deed }),
    all({ keyword: any('extra-cost', 'substitute-cost'), pay }),
  ),
  { maxLength: 3 },
);

const face = all({
  type: any('unit', 'unit', 'unit', 'character', 'command', ...CARD_TYPES),
  basic: any(true, undefined),
  cost: all({ designated: any(0), total: any(0, 0, 0, 1, 'X'), resource: any(0, 0, 1) }),
  terrain: any(['space', 'earth'], ['space', 'earth'], ['earth']),
  traits: any([], ['NT', 'GF']),
  stats,
  keywords,
  abilities,
  timing,
  command: all(deed),
  setOn: any(undefined, {}),
  dropsIn: any(true, undefined),
  alternate: all({ name: any('Mode'), stats, keywords, abilities }),
  asG: abilities,
  manual: any(false, false, false, false, false, true),
});

/** Decks of nonsense that a card editor could make, using every word of the vocabulary. */
export const anyWarTerms = termsOf(face, (each) => gundamWarCardSchema.parse({ ...each, colour: 'blue' }));
