import { faceOf } from '#shared/cards/board';
import { range } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { msWarCardSchema } from '#shared/formats/ms-war-card';
import { readyMaterials, ZONES } from '#shared/ms-war/board';
import { msWar } from '#shared/ms-war/game';
import { freshDuel } from '#shared/ms-war/setup';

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

/** Plays M.S. War by commands, naming cards by name. Dice are scripted, and a shuffle reverses the cards. */
export class CardTable {
  state;
  events = [];
  faces = [];
  /** By seat. Without any, a seat is asked everything. */
  stops = [];

  private table = {
    dice: { roll: (count) => this.faces.splice(0, count) },
    shuffle: (items) => items.toReversed(),
    asksEverything: (seat) => !this.stops[seat],
    stopsOf: (seat) => this.stops[seat],
  };

  setUp(terms) {
    return this.take(msWar.setUp(terms, this.table));
  }

  send(command) {
    // Through JSON, as a match may be stored and loaded at any prompt.
    return this.take(msWar.advance(JSON.parse(JSON.stringify(this.state)), command, this.table));
  }

  private take(progress) {
    if (isRefusal(progress)) throw new Error(progress.refused);
    this.state = progress.state;
    this.events.push(...progress.events);
    return this;
  }

  get prompt() {
    return msWar.prompt(this.state);
  }

  get asked() {
    return `${this.prompt.kind} ${this.prompt.seat}`;
  }

  get experience() {
    return this.state.sides.map(({ experience }) => experience);
  }

  count = (seat, zone) => this.state.sides[seat].zones[zone].length;
  ready = (seat) => readyMaterials(this.state, seat).length;
  view = (seat) => msWar.view(this.state, seat);

  /** From the bottom of the pile to its top. */
  names = (seat, zone) => this.state.sides[seat].zones[zone].map((laid) => faceOf(this.state, laid).name);

  /** Every card of that name, those in the deciding seat's hand first. */
  all(name) {
    const seats = this.prompt?.seat === 1 ? [1, 0] : [0, 1];
    return [...ZONES.slice(1), 'supply']
      .flatMap((zone) => seats.flatMap((seat) => this.state.sides[seat].zones[zone]))
      .filter((laid) => faceOf(this.state, laid).name === name);
  }

  id = (name) => name && this.all(name)[0].id;
  clash = (name) => this.view(null).standings.find(({ id }) => id === this.id(name)).clash;

  play = (name, target = undefined) => this.act('play', name, target);
  upgrade = (name, target) => this.act('upgrade', name, target);
  crew = (name, target = undefined) => this.act('crew', name, target);
  attack = (name) => this.act('attack', name);
  activate = (name, target = undefined, ability = 0) => this.act('activate', name, target, { ability });
  choose = (option) => this.send({ type: 'choose', option });
  pass = (times = 1) => range(times).reduce((table) => table.send({ type: 'pass' }), this);

  private act(type, name, target = undefined, more = {}) {
    return this.send({ type, card: this.id(name), ...(target && { target: this.id(target) }), ...more });
  }

  /** Picks among the cards on offer, by name. */
  pick(...names) {
    const left = [...this.prompt.pick.among];
    const taken = (name) => left.findIndex((copy) => faceOf(this.state, copy).name === name);
    return this.send({
      type: 'pick',
      cards: names.map((name) => (taken(name) < 0 ? this.id(name) : left.splice(taken(name), 1)[0].id)),
    });
  }

  /** Does as little as it can until that kind of question is put to that seat. */
  until(kind, seat = undefined) {
    for (let { prompt } = this; prompt.kind !== kind || (seat ?? prompt.seat) !== prompt.seat; { prompt } = this) {
      if (prompt.pick)
        this.send({ type: 'pick', cards: prompt.pick.among.slice(0, prompt.pick.least).map(({ id }) => id) });
      else if (prompt.moves.some(({ command }) => command.type === 'pass')) this.pass();
      else this.send(prompt.moves.at(-1).command);
    }
    return this;
  }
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
