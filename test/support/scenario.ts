import { armySchema } from '#shared/formats/army';
import { scenarioSchema } from '#shared/formats/scenario';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { catalogue } from '../../server/content';
import { accepted, TestTable } from './battle';

/** A line of a map's `terrain`. */
export const piece = (kind, x, z, size = undefined, rotation = 0) => ({ piece: kind, at: [x, z], size, rotation });

/** A line of an army. Its pilot is given, so that set-up rolls no dice for it. */
export const suit = (profile, weapons = [], more = {}) => ({
  profile,
  weapons,
  pilot: { health: 4, mind: 4 },
  ...more,
});

export const army = (faction, units, limit = 2000) => ({
  format: 'sortie/army',
  version: 1,
  name: faction === 'zeon' ? 'Zeon' : 'Federation',
  faction,
  limit,
  units,
});

export const muster = (...given) => accepted(musterArmy(armySchema.parse(army(...given)), catalogue));

/** Musters an army of one profile, whose fields are changed. It has a unit for each of the `lines`. */
export function musterWith(id, changes, weapons = [], lines = [{}]) {
  const profile = { ...catalogue.profiles.get(id), ...changes };
  const list = armySchema.parse(
    army(
      profile.faction,
      lines.map((line) => suit(id, weapons, line)),
    ),
  );
  return accepted(musterArmy(list, { ...catalogue, profiles: new Map([...catalogue.profiles, [id, profile]]) }));
}

// prettier-ignore
const EDGE_STRIPS = [[[0, 0], [48, 12]], [[0, 36], [48, 48]]];

/** A scenario file for a 48 x 48 table. The Federation has seat 0. */
export function scenario({
  federation = [suit('gm')],
  zeon = [suit('zaku-ii')],
  armies = [army('federation', federation), army('zeon', zeon)],
  zones = EDGE_STRIPS,
  table = { width: 48, depth: 48 },
  terrain = [],
  teams = [],
  ...rest
} = {}) {
  return {
    format: 'sortie/scenario',
    version: 1,
    name: 'Test',
    map: { format: 'sortie/map', version: 1, name: 'Test', table, terrain },
    gameType: 'deathmatch',
    sides: armies.map((side, seat) => ({ army: side, zone: zones[seat], team: teams[seat] })),
    ...rest,
  };
}

/** Throws the refusal, if there is one. */
export const agreed = (settings = {}) => accepted(agreeTerms(scenarioSchema.parse(scenario(settings)), catalogue));

/** Set-up, as far as the first question. The units are a1, a2 ... and b1, b2 ... */
export const opening = (settings = {}, ...dice) => new TestTable().rolling(...dice).setUp(agreed(settings));

/** The Federation has won Priority and is about to place the first unit. */
export const deployment = (settings = {}, ...moreDice) => opening(settings, [6, 1], ...moreDice).choose('seat-0');

export const deploy = (table, unit, x, z, more = {}) =>
  table.send({ type: 'deploy', unit, at: { x, z }, facing: 0, ...more });

/** Both sides pass until that many rounds have gone by. */
export function passRounds(table, rounds) {
  for (let turn = 0; turn < rounds * 2; turn++) {
    if (table.prompt.kind === 'orders') table.endOrders();
    table.endTurn();
  }
  return table;
}
