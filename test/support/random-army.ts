import fc from 'fast-check';
import { armySchema } from '#shared/formats/army';
import { abilitiesOfKind } from '#shared/skirmish/abilities/all';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { musterArmy, whyUnfit } from '#shared/skirmish/armies/roster';
import { catalogue } from '../../server/content';
import { accepted } from './battle';

const LIMIT = 100_000;

const someOf = (...kinds) => fc.shuffledSubarray([...abilitiesOfKind(...kinds).keys()], { minLength: 5, maxLength: 5 });

const wish = fc.record({
  profile: fc.constantFrom(...[...catalogue.profiles.values()].filter(({ type }) => type !== 'swarm')),
  weapons: fc.array(fc.nat(), { minLength: 2, maxLength: 5 }),
  abilities: someOf('ability'),
  level: fc.nat(),
  rank: fc.integer({ min: 1, max: 10 }),
  traits: someOf('trait'),
  mods: someOf('mod'),
  heroics: someOf('heroic', 'heroic-mod'),
  commander: fc.boolean(),
});

/** What each unit of an army would like to take. Much of it is illegal. */
export const wishes = fc.array(wish, { minLength: 3, maxLength: 4 });

/** Each step adds one thing to the last unit of an army, or to its profile. */
function stepsFor({ profile: stock, weapons, abilities, level, rank, commander, ...picks }, friend) {
  const offered = weaponIdsOf(stock);
  const chosen = weapons.flatMap((pick) => offered[pick % offered.length] ?? []);
  const taken = (id) => {
    const { levels = 1, names } = abilitiesOfKind('ability').get(id);
    return {
      id,
      level: 1 + (level % levels),
      ...(names && { weapon: chosen[0], weapons: chosen.slice(0, 1), friend }),
    };
  };
  return [
    (unit) => (unit.pilot.rank = rank),
    ...chosen.map((id) => (unit) => unit.weapons.push(id)),
    ...abilities.map((id) => (_, profile) => profile.abilities.push(taken(id))),
    ...['heroics', 'traits', 'mods'].flatMap((kind) => picks[kind].map((id) => (unit) => unit.pilot[kind].push(id))),
    (unit) => (unit.swarms = stock.launcher?.capacity),
    (unit) => (unit.commander = commander),
  ];
}

/** Grants every wish that leaves the army legal and fit for the theatre. */
export function legalArmy(wished, theatre) {
  const plain = { profile: 'gm', weapons: ['beam-rifle'] };
  let army = armySchema.parse({
    format: 'sortie/army',
    version: 1,
    name: 'Chance',
    faction: 'federation',
    limit: LIMIT,
    units: [plain],
    profiles: [],
  });
  const tryChange = (change) => {
    const changed = structuredClone(army);
    change(changed);
    const { problems, sheets } = accepted(musterArmy(changed, catalogue));
    const isLegal = problems.length === 0 && !whyUnfit(sheets, theatre);
    if (isLegal) army = changed;
    return isLegal;
  };

  for (const [place, each] of wished.entries()) {
    const id = `custom-${place}`;
    const joins = tryChange(({ units, profiles }) => {
      profiles.push({ ...structuredClone(each.profile), id, faction: 'unaligned', source: 'Chance' });
      units.push({
        profile: id,
        weapons: [],
        swarms: 0,
        commander: false,
        pilot: { traits: [], mods: [], heroics: [] },
      });
    });
    for (const step of joins ? stepsFor(each, 'gm') : [])
      tryChange(({ units, profiles }) => step(units.at(-1), profiles.at(-1)));
  }
  return armySchema.parse(JSON.parse(JSON.stringify(army)));
}
