import { faceOf } from '#shared/cards/board';
import { range } from '#shared/engine/collections';
import { gundamWarCardSchema } from '#shared/formats/gundam-war/card';
import { isFaceUp, isField } from '#shared/gundam-war/board';
import { gundamWar } from '#shared/gundam-war/game';
import { freshWar } from '#shared/gundam-war/setup';
import { windowOf } from '#shared/gundam-war/window';
import { ScriptedTable } from './scripted-table';

/** A card of the test's own, whose number is its name. A keyword may be given as its id, or as `[id, x]`. */
export const card = (type, name, { keywords = [], ...fields } = {}) =>
  gundamWarCardSchema.parse({
    number: name,
    name,
    type,
    colour: 'blue',
    keywords: keywords.map((each) =>
      Array.isArray(each) ? { keyword: each[0], x: each[1] } : typeof each === 'string' ? { keyword: each } : each,
    ),
    ...fields,
  });

export const unit = (name, stats = [1, 1, 1], keywords = [], fields = {}) =>
  card('unit', name, { stats, keywords, terrain: ['space', 'earth'], ...fields });

export const character = (name, stats = [1, 1, 1], keywords = [], fields = {}) =>
  card('character', name, { stats, keywords, ...fields });

export const operation = (name, abilities = [], fields = {}) => card('operation', name, { abilities, ...fields });

export const command = (name, effects, { target = undefined, only = undefined, ...fields } = {}) =>
  card('command', name, { command: { effects, target, if: only }, ...fields });

export const g = (colour = 'blue') => card('g', `${colour} G`, { colour, basic: true });

/** Basic G, such as `power({ blue: 2 })`. */
export const power = (counts) => Object.entries(counts).flatMap(([colour, count]) => range(count).map(() => g(colour)));

export const cost = (designated, total, resource = 0, second = undefined) => ({
  cost: { designated, total, resource, second },
});

export const you = (deed, count = 1) => ({ do: deed, player: 'you', count });
export const them = (deed, count = 1) => ({ do: deed, player: 'opponent', count });

/** A Command that does one thing to one card. */
export const aimed = (name, effect, target = {}, fields = {}) =>
  command(name, [{ on: 'target', ...effect }], { target, ...fields });
export const blast = (amount, fields = {}) => aimed('Blast', { do: 'damage', amount }, { types: ['unit'] }, fields);
export const giving = (name, gain, fields = {}) => aimed(name, { do: 'alter', gain }, {}, fields);
export const sending = (to, target = {}) => aimed('Send', { do: 'move', to }, target);

export const WRECK = aimed('Wreck', { do: 'destroy' });
export const SCOUT = command('Scout', [you('draw')]);
export const FILLER = card('operation', 'Filler', cost(20, 20));

export const text = (effects, fields = {}) => ({ when: 'played', timing: { phase: 'any' }, effects, ...fields });
export const always = (on, gain, fields = {}) => ({ when: 'always', on, gain, ...fields });
export const auto = (kind, when, effects, fields = {}) => ({ when, auto: kind, effects, ...fields });

/** For laying out a table: a rolled card, and a card with others set on it. */
export const rolled = (each) => ({ ...each, rolled: true });
export const carrying = (host, ...riders) => ({ ...host, riders });

/** Plays Gundam War by commands. */
export class WarTable extends ScriptedTable {
  constructor() {
    super(gundamWar, [
      'hand',
      'played',
      'disposition',
      'space',
      'earth',
      'hangar',
      'junkyard',
      'removed',
      'lost',
      'nation',
    ]);
  }

  /** Such as "0 damage before": whose turn it is, and how far it has come. */
  get moment() {
    return `${this.state.seat} ${this.state.phase} ${this.state.stage}`;
  }

  laid = (name) => this.all(name)[0];
  standing = (name) => this.view(null).standings.find(({ id }) => this.all(name).some((laid) => laid.id === id));
  stats = (name) => this.standing(name).stats;
  keywords = (name) => this.standing(name).keywords.map(({ keyword }) => keyword);
  power = (seat) => Object.fromEntries(Object.entries(this.view(null).power[seat]).filter(([, amount]) => amount));
  hostOf = (name) =>
    faceOf(
      this.state,
      this.everyCard().find(({ id }) => id === this.laid(name).setOn),
    ).name;

  play = (name, target = undefined, more = {}) => this.act('play', name, target, more);
  use = (name, key = 'text-1', target = undefined) =>
    this.act('activate', name, target, { text: key, card: (this.standing(name) ?? this.laid(name)).id });

  sortie = ({ space = [], earth = [] }) =>
    this.send({ type: 'sortie', space: space.map(this.id), earth: earth.map(this.id) });

  /** Both pass until nothing is left of the cut, or of those that follow it. */
  settle() {
    while (this.prompt && ['cut-in', 'order'].includes(this.prompt.kind)) this.idle();
    return this;
  }

  /** Plays a card with nobody cutting in. */
  cast = (name, target = undefined, more = {}) => this.play(name, target, more).settle();

  /** Does as little as it can until that Free Timing, with that seat to act. */
  to(phase, stage = 'after', seat = undefined) {
    const isThere = ({ state, prompt }) =>
      state.phase === phase &&
      state.stage === stage &&
      ['priority', 'disposition'].includes(prompt.kind) &&
      (seat ?? prompt.seat) === prompt.seat;
    while (!isThere(this)) this.idle();
    return this;
  }

  /** To the first Free Timing of the next turn, or the end of the game. */
  nextTurn() {
    for (const { turn } = this.state; this.prompt && (this.state.turn === turn || this.prompt.kind !== 'priority');)
      this.idle();
    return this;
  }

  /** Sends out both sides' squads, and stops before damage is dealt. */
  fight(attack, defence = undefined) {
    this.until('attack').sortie(attack);
    if (defence) this.until('defend').sortie(defence);
    return this.to('damage', 'before');
  }

  /** Deals the damage, and abolishes the losses. */
  strike = () => this.to('damage', 'after');
}

/**
 * Seat 0's second turn, at its Disposition Phase or another Free Timing. Each side lists cards by zone, the top of a
 * pile last; `field` is its Disposition Area. `nation` (20, unless given) and `lost` may be counts of filler.
 */
export function war(first, second = {}, phase = 'disposition', stage = 'after') {
  const state = freshWar({ decks: ['North', 'South'].map((name) => ({ name, lines: [] })) });
  [first, second].forEach(({ field = [], nation = 20, tallies = {}, ...zones }, seat) => {
    const side = Object.assign(state.sides[seat], { tallies });
    function lay(zone, { rolled: isRolled, riders = [], ...face }, host = undefined) {
      const laid = { id: state.nextId++, seat, card: face.number, ...(isField(zone) && { since: state.clock++ }) };
      Object.assign(laid, (isRolled || host?.rolled) && { rolled: true }, host && { setOn: host.id });
      side.cards[face.number] = { ...face, custom: false };
      side.zones[zone].push(laid);
      if (isFaceUp(zone) && !state.shown[seat].includes(face.number)) state.shown[seat].push(face.number);
      for (const rider of riders) lay(zone, rider, laid);
    }
    for (const [zone, cards] of Object.entries({ disposition: field, ...zones, nation }))
      for (const each of typeof cards === 'number' ? range(cards).map(() => FILLER) : cards) lay(zone, each);
  });
  const stack = [
    { kind: 'turn', at: stage === 'after' ? 'next-phase' : 'fixed' },
    { ...windowOf('free'), at: 'priority' },
  ];
  return Object.assign(new WarTable(), { state: { ...state, turn: 3, phase, stage, stack } });
}

/** Two squads in one area, just before damage is dealt. */
export const clash = (attackers, defenders, area = 'space', first = {}, second = {}) =>
  war({ [area]: attackers, ...first }, { [area]: defenders, ...second }, 'damage', 'before');
