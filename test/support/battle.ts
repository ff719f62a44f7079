import { isRefusal } from '#shared/engine/refusal';
import { mapSchema } from '#shared/formats/map';
import { profileSchema } from '#shared/formats/profile';
import { scenarioSchema } from '#shared/formats/scenario';
import { flightHeight } from '#shared/skirmish/air/heights';
import { sheetFor } from '#shared/skirmish/armies/sheet';
import { skirmish } from '#shared/skirmish/game';
import { anySays } from '#shared/skirmish/hooks/ask';
import { surfaceHeight } from '#shared/skirmish/movement/levels';
import { fieldOf } from '#shared/skirmish/setup/field';
import { freshBattle } from '#shared/skirmish/setup/muster';
import { catalogue } from '../../server/content';

export const [north, east, south, west] = [0, 90, 180, 270];

/** Two standard bases touch when their centres are this far apart. */
export const BASE = 120 / 25.4;

/** The profile that a unit's name stands for: `gm2` is a GM. */
// prettier-ignore
const PROFILES = {
  gundam: 'gundam-ground', zaku: 'zaku-ii', cannon: 'gm-cannon', sniper: 'zaku-i-sniper', manta: 'fly-manta',
  tank: 'type-61', apc: 'federation-apc', boat: 'patrol-boat', truck: 'hover-truck', bits: 'bit-swarm',
  officers: 'federation-command-squad', rifles: 'federation-rifle-squad', gunners: 'federation-heavy-squad',
  troopers: 'zeon-rifle-squad', zam: 'big-zam', psyco: 'psyco-gundam', fighter: 'shining-gundam',
};

/**
 * Where a unit stands, and how it differs from its stock self:
 * `weapons` (ids from its profile or the tables, or whole weapons; the first carried one is in hand), `commander`,
 * `traits`, `mods`, `heroics`, `profile` (fields to change), `line` (fields of its army's line, such as `group`), `parent` (for a swarm)
 * and `seat`. Any other field, such as `integrity`, sets its state.
 */
export const at = (x, z, facing = north, differences = {}) => ({ x, z, facing, ...differences });

export function accepted(value) {
  if (isRefusal(value)) throw new Error(value.refused);
  return value;
}

function sheetOf(
  name,
  { weapons = [], commander = false, traits = [], mods, heroics, profile: changes = {}, line = {} },
  options,
) {
  const kind = name.replace(/\d+$/, '');
  const stock = catalogue.profiles.get(PROFILES[kind] ?? kind);
  const own = (id) => stock.weapons.find((entry) => (entry.id ?? entry.table) === id) ?? { table: id };
  const entries = weapons.map((weapon) => (typeof weapon === 'string' ? own(weapon) : weapon));
  const profile = profileSchema.parse({ ...stock, weapons: entries, ...changes });
  const unit = { profile: profile.id, name, commander, pilot: { traits, mods, heroics }, ...line };
  const content = { ...catalogue, profiles: new Map([[profile.id, profile]]) };
  return accepted(sheetFor({ ...unit, weapons: entries.map((entry) => entry.id ?? entry.table) }, content, options));
}

function termsFor(units, settings) {
  const { terrain = [], theatre, table = { width: 72, depth: 72 }, gameType = 'deathmatch', teams = [0, 1] } = settings;
  const map = mapSchema.parse({
    format: 'sortie/map',
    version: 1,
    name: 'Test',
    table: { theatre, ...table },
    terrain,
  });
  const options = scenarioSchema.shape.options.parse(settings.options ?? {});
  const sheets = Object.fromEntries(Object.entries(units).map(([name, unit]) => [name, sheetOf(name, unit, options)]));
  const seatOf = (name) => units[name].seat ?? (sheets[name].faction === 'federation' ? 0 : 1);
  const forces = teams.map((team, seat) => {
    const name = ['Federation', 'Zeon'][seat] ?? `Side ${seat + 1}`;
    const z = seat % 2 === 0 ? 0 : table.depth - 12;
    const zone = { from: { x: 0, z }, to: { x: table.width, z: z + 12 } };
    return {
      name,
      faction: name.toLowerCase(),
      team,
      zone,
      units: Object.keys(units).filter((unit) => seatOf(unit) === seat),
    };
  });
  for (const [name, { parent }] of Object.entries(units)) {
    if (parent) sheets[name].parent = forces[seatOf(name)].units.indexOf(parent);
  }
  const [field, objective] = [accepted(fieldOf(map, catalogue)), { x: table.width / 2, z: table.depth / 2 }];
  return { name: 'Test', briefing: '', gameType, options, field, objective, forces, sheets };
}

/** Drives a battle by commands, with scripted dice, through JSON at every step. Units go by their names. */
export class TestTable {
  state;
  /** The events of the last command. */
  events = [];
  details = [];
  private faces = [];
  private asksEverything;
  private table = {
    asksEverything: () => this.asksEverything,
    dice: {
      roll: (count) => {
        if (this.faces.length < count)
          throw new Error(`The rules roll ${count} dice; ${this.faces.length} are scripted.`);
        return this.faces.splice(0, count);
      },
    },
  };

  constructor(asksEverything = false) {
    this.asksEverything = asksEverything;
  }

  /** The faces for the next command, which must use them all. The lists are only there to be read. */
  rolling(...rolls) {
    this.faces = rolls.flat();
    return this;
  }

  private accept({ state, events }) {
    if (this.faces.length > 0) throw new Error(`The rules left scripted dice unrolled: ${this.faces}.`);
    this.state = JSON.parse(JSON.stringify(state));
    this.events = events;
    return this;
  }

  setUp(terms) {
    return this.accept(skirmish.setUp(terms, this.table));
  }

  /** Throws the refusal, if there is one: `expect(() => table.move(...)).toThrow('...')`. */
  send(command) {
    return this.accept(accepted(skirmish.advance(this.state, command, this.table)));
  }

  /** Makes changes by agreement. `details` then holds them in words. */
  amend(...changes) {
    const { details, make } = accepted(skirmish.amend(this.state, changes));
    this.details = details;
    return this.accept(make(this.table));
  }

  /** Where it ends the match, `result` then holds the winners. */
  concede(seat) {
    const outcome = skirmish.concede(this.state, seat, this.table);
    return this.accept('winners' in outcome ? { state: { ...this.state, result: outcome }, events: [] } : outcome);
  }

  get prompt() {
    return skirmish.prompt(this.state);
  }

  get result() {
    return this.state.result;
  }

  unit = (name) => this.state.units.find(({ id }) => id === name);
  side = (seat) => this.state.sides[seat];
  /** The plans of the attacks that the last command began. */
  plans = () => this.events.filter(({ type }) => type === 'attack').map(({ plan }) => plan);
  rolls = (purpose = '') => this.events.filter((event) => event.type === 'roll' && event.purpose.startsWith(purpose));

  move = (unit, x, z) => this.send({ type: 'move', unit, to: { x, z } });
  boost = (unit, x, z) => this.send({ type: 'boost', unit, to: { x, z } });
  turn = (unit, facing) => this.send({ type: 'turn', unit, facing });
  charge = (unit, foe) => this.move(unit, this.unit(foe).pose.x, this.unit(foe).pose.z);
  shoot = (unit, target, weapon) => this.send({ type: 'shoot', unit, weapon, targets: [{ unit: target }] });
  aim = (unit, target, weapon) => this.send({ type: 'aimed-shot', unit, weapon, target });
  reload = (unit, weapon) => this.send({ type: 'reload', unit, weapon });
  switchTo = (unit, weapon) => this.send({ type: 'switch-weapon', unit, weapon });
  use = (unit, rule, target) => this.send({ type: 'use', unit, rule, target });
  idle = (unit) => this.send({ type: 'idle', unit });
  order = (order, unit) => this.send({ type: 'order', order, unit });
  choose = (option) => this.send({ type: 'choose', option });
  manoeuvre = (unit, manoeuvre, target) => this.send({ type: 'manoeuvre', unit, manoeuvre, target });
  place = (unit, x, z, more = {}) => this.send({ type: 'deploy', unit, at: { x, z }, facing: 0, ...more });
  pass = () => this.send({ type: 'pass' });
  drift = (unit, x, z) => this.send({ type: 'drift', unit, to: { x, z } });
  autoDrift = (unit) => this.send({ type: 'auto-drift', unit });
  endOrders = () => this.send({ type: 'end-orders' });
  endTurn = () => this.send({ type: 'end-turn' });
}

/**
 * A battle at the start of round 1, with the first unit's side about to act. The Federation has seat 0.
 * Settings: `terrain`, `table`, `theatre`, `gameType`, `options`, `teams` (each seat's, from 0), `askEverything`,
 * `roundsRolled`, and `commandPoints`,
 * which opens the first turn at its Orders with exactly that many in hand.
 */
export function battle(units, settings = {}) {
  const state = freshBattle(termsFor(units, settings));
  for (const unit of state.units) {
    const {
      x,
      z,
      facing,
      weapons: _w,
      commander: _c,
      traits: _t,
      mods: _m,
      heroics: _h,
      profile: _p,
      line: _l,
      parent,
      ...differences
    } = units[unit.id];
    const altitude = differences.altitude ?? (anySays(state, unit, 'flies', {}) ? 'low' : null);
    const y = Math.max(flightHeight(state, altitude), surfaceHeight(state.terms.field, { x, z }));
    const carrier = differences.status === 'aboard' ? (parent ?? null) : null;
    Object.assign(unit, {
      status: 'fielded',
      pose: { x, z, facing, y },
      altitude,
      carrier,
      health: { now: 4, start: 4 },
      mind: { now: 4, start: 4 },
    });
    Object.assign(unit, differences, {
      wounds: { ...unit.wounds, ...differences.wounds },
      turn: { ...unit.turn, ...differences.turn },
    });
  }
  const { seat } = state.units.find(({ id }) => id === Object.keys(units)[0]);
  const { commandPoints = 0, roundsRolled = null } = settings;
  const stack = [{ kind: 'turn', at: commandPoints > 0 ? 'orders' : 'act' }];
  Object.assign(state, {
    seat,
    turnOrder: state.sides.map((_, place) => (seat + place) % state.sides.length),
    round: 1,
    roundsRolled,
    stack,
  });
  state.sides[seat].commandPoints = commandPoints;

  const table = new TestTable(settings.askEverything);
  table.state = state;
  return table;
}
