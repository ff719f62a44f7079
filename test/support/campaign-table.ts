import { agreeCampaign } from '#shared/campaign/agree';
import { blankReport } from '#shared/campaign/battles/report';
import { campaign } from '#shared/campaign/game';
import { armySchema } from '#shared/formats/army';
import { campaignMapSchema } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { optionsSchema } from '#shared/formats/scenario';
import { catalogue } from '../../server/content';
import { accepted } from './battle';
import { army, suit } from './scenario';

// prettier-ignore
export const [NORTH, PORT, SOUTH, MINE, CROSSROADS] = [[2, 1], [5, 1], [2, 8], [5, 8], [4, 4]];

const BASES = [
  { name: 'North', at: NORTH, key: true },
  { name: 'Port', at: PORT },
  { name: 'South', at: SOUTH, key: true },
  { name: 'Mine', at: MINE },
  { name: 'Crossroads', at: CROSSROADS, key: true },
];

/** Plains, with side 1 along the top, side 2 along the bottom, and in the Gryps Conflict side 3 down the right. */
export function testMap({ war = 'one-year-war', ground = 'p', ...changes } = {}) {
  const edge = war === 'gryps' ? '3' : '.';
  const third = [3, 6].map((y) => ({ name: `Rock ${y}`, at: [8, y] }));
  return campaignMapSchema.parse({
    ...{ format: 'sortie/campaign-map', version: 1, name: 'Test', war },
    tiles: Array(8).fill(ground.repeat(8)),
    territory: [...'11....22'].map((side) => side.repeat(7) + edge),
    bases: war === 'gryps' ? [...BASES, ...third] : BASES,
    ...changes,
  });
}

const USUAL_SUIT = { federation: 'gm', zeon: 'zaku-ii', aeug: 'nemo', titans: 'hizack', axis: 'gaza-c' };

/** A Team's army. A unit is a profile's id or a whole line, and by default there is one suit. */
export const teamOf = (faction, name, units = [USUAL_SUIT[faction]], more = {}) =>
  armySchema.parse({
    ...army(
      faction,
      units.map((unit) => (typeof unit === 'string' ? suit(unit) : unit)),
    ),
    name,
    ...more,
  });

/** A line whose pilot differs from the usual one of Health 4 and Mind 4. */
export const flownBy = (profile, pilot, more = {}) =>
  suit(profile, [], { pilot: { health: 4, mind: 4, ...pilot }, ...more });

/** Throws the refusal, if there is one. */
export const campaignTerms = (teams, { map = testMap(), battle = {}, ...options } = {}) =>
  accepted(
    agreeCampaign(
      {
        name: 'Test war',
        map,
        options: {
          limit: 1000,
          historical: true,
          carriesMorale: false,
          ...options,
          battle: optionsSchema.parse(battle),
        },
        teams,
      },
      catalogue,
    ),
  );

/** On the event table, it is nothing. */
const QUIET = 3;

/** Drives a campaign by commands, with scripted dice, through JSON at every step. Teams go by their names. */
export class CampaignTable {
  state;
  /** The events of the last command. */
  events = [];
  details = [];
  private faces = [];
  private table = {
    dice: {
      roll: (count) => {
        if (this.faces === null) return Array(count).fill(QUIET);
        if (this.faces.length < count)
          throw new Error(`The rules roll ${count} dice; ${this.faces.length} are scripted.`);
        return this.faces.splice(0, count);
      },
    },
  };

  /** The faces for the next command, which must use them all. */
  rolling(...rolls) {
    this.faces = rolls.flat();
    return this;
  }

  /** Every die of the next command is a 3. */
  quietly() {
    this.faces = null;
    return this;
  }

  private accept({ state: { terms, ...changing }, events }) {
    if (this.faces?.length > 0) throw new Error(`The rules left scripted dice unrolled: ${this.faces}.`);
    this.state = { terms, ...JSON.parse(JSON.stringify(changing)) };
    this.events = events;
    return this.rolling();
  }

  setUp = (terms) => this.accept(campaign.setUp(terms, this.table));

  /** Throws the refusal, if there is one. */
  send = (command) => this.accept(accepted(campaign.advance(this.state, command, this.table)));

  amend(amendment) {
    const { details, make } = accepted(campaign.amend(this.state, amendment));
    this.details = details;
    return this.accept(make(this.table));
  }

  concede = (seat) => this.accept(campaign.concede(this.state, seat, this.table));

  get prompt() {
    return campaign.prompt(this.state);
  }

  get asked() {
    return `${this.prompt.kind} ${this.prompt.seat}`;
  }

  get news() {
    return this.events.flatMap(({ text }) => text ?? []);
  }

  team = (name) => this.state.teams.find((team) => team.name === name);
  id = (name) => this.team(name).id;
  unit = (name, place = 0) => this.team(name).units[place];
  crew = (name, place = 0) => this.team(name).crews[place];
  pilot = (name, place = 0) => this.crew(name, place).pilot;
  side = (seat) => this.state.sides[seat];

  place = (name, to) => this.send({ type: 'place', team: this.id(name), to });
  move = (name, to) => this.send({ type: 'move', team: this.id(name), to });
  retreat = (name, to) => this.send({ type: 'retreat', team: this.id(name), to });
  attack = (name, at) => this.send({ type: 'battle', team: this.id(name), at });
  capture = (name, at) => this.send({ type: 'capture', team: this.id(name), at });
  join = (...names) => this.send({ type: 'join', teams: names.map(this.id) });
  pick = (gameType = 'deathmatch') => this.send({ type: 'game-type', gameType });
  enter = (name) => this.send({ type: 'enter-base', team: this.id(name) });
  raise = (at) => this.send({ type: 'raise-team', at });
  buy = (profile, more = {}) => this.send({ type: 'buy', line: { profile, weapons: [], ...more } });
  transfer = ({ id }, to) => this.send({ type: 'transfer', member: id, to: this.id(to) });
  aid = () => this.send({ type: 'aid' });
  recruit = () => this.send({ type: 'recruit' });
  leave = () => this.send({ type: 'leave-base' });

  /** With no dice given, nothing befalls the next side. */
  endTurn = (...rolls) => (rolls.length > 0 ? this.rolling(...rolls) : this.quietly()).send({ type: 'end-turn' });

  /** To the first side's next turn, which opens with these dice. */
  nextRound(...rolls) {
    while (this.state.seat !== this.state.turnOrder.at(-1)) this.endTurn();
    return this.endTurn(...rolls);
  }

  /** A report of the battle in hand. By Team, `changes` has what befell its units: one for all, or a list. */
  reportWith(winner, changes = {}) {
    const blank = blankReport(this.state);
    const outcomes = blank.outcomes.map((outcome) => {
      const { name, units } = this.state.teams.find((team) => team.units.some(({ id }) => id === outcome.unit));
      const place = units.findIndex(({ id }) => id === outcome.unit);
      return { ...outcome, ...(Array.isArray(changes[name]) ? changes[name][place] : changes[name]) };
    });
    return { ...blank, winner, outcomes };
  }

  report = (winner, changes = {}) => this.send({ type: 'report', report: this.reportWith(winner, changes) });
}

export const WRECKED = { fate: 'destroyed', integrity: 0 };

/**
 * A campaign at the first side's first orders. Each side is its Teams by name, each a tile or `[tile, ...units]`.
 * Settings: `map`, and the campaign's options.
 */
export function warOf(sides, settings = {}) {
  const map = settings.map ?? testMap({ war: sides.length > 2 ? 'gryps' : 'one-year-war' });
  const spelt = sides.map((side) =>
    Object.entries(side).map(([name, given]) => {
      const [at, ...units] = Array.isArray(given[0]) ? given : [given];
      return { name, at, units: units.length > 0 ? units : undefined };
    }),
  );
  const { profiles, ...options } = settings;
  const armies = spelt.map((teams, seat) =>
    teams.map(({ name, units }) => teamOf(WARS[map.war].factions[seat], name, units, profiles && { profiles })),
  );
  const table = new CampaignTable()
    .rolling([6, 5, 4].slice(0, sides.length))
    .setUp(campaignTerms(armies, { ...options, map }));
  for (const { name, at } of spelt.flat()) table.team(name).at = at;
  Object.assign(table.state, { round: 1, seat: 0, actionsLeft: 3, stack: [{ kind: 'turn', at: 'orders' }] });
  table.side(0).turns = 1;
  return table;
}
