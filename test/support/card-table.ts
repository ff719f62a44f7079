import { range } from '#shared/engine/collections';
import { msWarCardSchema } from '#shared/formats/ms-war-card';
import { readyMaterials, ZONES } from '#shared/ms-war/board';
import { msWar } from '#shared/ms-war/game';
import { freshDuel } from '#shared/ms-war/setup';
import { ScriptedTable } from './scripted-table';

/** A card of the test's own, whose number is its name. */
export const card = (type, name, fields = {}) =>
  msWarCardSchema.parse({ number: name, name, type, corps: 'Test', cost: 0, ...fields });

export const ms = (name, clash, fields = {}) => card('ms', name, { clash, ...fields });

export const event = (name, effects, { target = undefined, ...fields } = {}) =>
  card('event', name, { abilities: [{ when: 'played', effects, target }], ...fields });

export const pilot = (name, abilities = [], fields = {}) => card('pilot', name, { abilities, ...fields });

export const place = (name, abilities = [], fields = {}) => card('battlefield', name, { abilities, ...fields });

export const you = (deed, count = 1) => ({ do: deed, player: 'you', count });
export const them = (deed, count = 1) => ({ do: deed, player: 'opponent', count });

/** An Event that changes an M.S.'s Clash Points, and one that destroys any card in play. */
export const boost = (amount, fields = {}) =>
  event('Boost', [{ do: 'clash', on: 'target', amount }], { target: { type: 'ms' }, ...fields });
export const WRECK = event('Wreck', [{ do: 'destroy', on: 'target' }], { target: {} });
export const SCOUT = event('Scout', [you('draw')]);

export const FILLER = card('battlefield', 'Filler', { cost: 20 });

/** Plays M.S. War by commands. */
export class CardTable extends ScriptedTable {
  constructor() {
    super(msWar, [...ZONES.slice(1), 'supply']);
  }

  get experience() {
    return this.state.sides.map(({ experience }) => experience);
  }

  ready = (seat) => readyMaterials(this.state, seat).length;
  clash = (name) => this.view(null).standings.find(({ id }) => id === this.id(name)).clash;

  play = (name, target = undefined) => this.act('play', name, target);
  upgrade = (name, target) => this.act('upgrade', name, target);
  crew = (name, target = undefined) => this.act('crew', name, target);
  attack = (name) => this.act('attack', name);
  activate = (name, target = undefined, ability = 0) => this.act('activate', name, target, { ability });
}

/**
 * Seat 0's second turn, at its Attack or Strategic Phase. Each side lists cards by zone, the top of a pile last.
 * `materials` and `supply` (20, unless listed) are counts of filler.
 */
export function duel(first, second = {}, phase = 'attack') {
  const sides = [first, second].map(({ materials = 0, supply = 20, experience = 0, ...zones }) => {
    const filled = (cards) => (typeof cards === 'number' ? range(cards).map(() => FILLER) : cards);
    return { experience, zones: { factory: filled(materials), ...zones, supply: filled(supply) } };
  });
  const decks = sides.map(({ zones }, seat) => ({
    name: ['North', 'South'][seat],
    lines: Object.values(zones)
      .flat()
      .map((each) => ({ card: each, count: 0, custom: false })),
  }));
  const state = freshDuel({ decks });
  sides.forEach(({ experience, zones }, seat) => {
    Object.assign(state.sides[seat], { experience, rebelsRisen: experience >= 4 });
    for (const [zone, cards] of Object.entries(zones)) {
      state.sides[seat].zones[zone] = cards.map(({ number }) => ({ id: state.nextId++, seat, card: number }));
      if (!['supply', 'hand', 'defunct'].includes(zone)) state.shown[seat].push(...cards.map(({ number }) => number));
    }
  });
  const stack = [{ kind: 'turn', at: phase === 'attack' ? 'attack' : 'strategy' }];
  return Object.assign(new CardTable(), { state: { ...state, turn: 3, phase, stack } });
}
