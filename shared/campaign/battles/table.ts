import { present } from '../../engine/present';
import type { Army } from '../../formats/army';
import type { Theatre } from '../../formats/map';
import type { Options, ScenarioSide, ScenarioWithMap } from '../../formats/scenario';
import { problemsOfGroups } from '../../skirmish/armies/groups';
import type { Catalogue } from '../../skirmish/catalogue';
import { whyOutOfPlace } from '../../skirmish/conditions/conditions';
import { draftTerms } from '../../skirmish/setup/agree';
import { zoneAsDrawn } from '../../skirmish/setup/drawn-zone';
import type { Terms } from '../../skirmish/terms';
import { generateTable } from '../../skirmish/terrain/generate/generate';
import { contentOf, customProfiles, fieldedLine, scarsOf, sheetOf } from '../sheets';
import { groundAt, placeName } from '../tiles';
import { factionOf, type Force, sideName, type War } from '../war';
import { clashOf, combatantsOf, teamsIn } from './forces';

const LONGEST_BRIEFING = 2000;
const [DEPTH, ZONE_DEPTH] = [48, 12];

/** A side with more units than this gets the wider table. */
const MOST_ON_A_SQUARE = 12;

/** Two sides face each other. Of three, each has a quarter of its own, as Territory needs. */
function zonesFor(sides: number, width: number): ScenarioSide['zone'][] {
  const [far, third] = [DEPTH - ZONE_DEPTH, width / 3];
  if (sides === 2)
    return [
      [
        [0, 0],
        [width, ZONE_DEPTH],
      ],
      [
        [0, far],
        [width, DEPTH],
      ],
    ];
  return [
    [
      [third - 7, far],
      [2 * third + 5, DEPTH],
    ],
    [
      [0, 0],
      [third, ZONE_DEPTH + 6],
    ],
    [
      [2 * third, 0],
      [width, ZONE_DEPTH + 6],
    ],
  ];
}

function armyOf(war: War, force: Force): Army {
  const { terms } = war;
  const combatants = combatantsOf(war, force);
  const units = combatants.map(({ team, unit }) => {
    const { group, ...line } = fieldedLine(war, team, unit);
    const members = combatants.filter((each) => group && each.team === team && each.unit.line.group === group);
    // Losses, purchases and transfers can leave a platoon that no hangar would allow. Its units then fight singly.
    const isGrouped = group && !problemsOfGroups(members.map((each) => sheetOf(war, team, each.unit))).some(Boolean);
    // Platoons of different Teams may share a name.
    return { ...line, name: line.name ?? line.pilot.name, ...(isGrouped && { group: `${group} (${team.number})` }) };
  });
  const about = { name: sideName(war, force.seat), faction: factionOf(war, force.seat), limit: terms.options.limit };
  return { format: 'sortie/army', version: 1, ...about, units, profiles: customProfiles(terms) };
}

/** A campaign may span both theatres, so an agreed condition holds only where it can. */
const optionsIn = (theatre: Theatre, options: Options): Options => ({
  ...options,
  ...(whyOutOfPlace({ ...options, time: 'day' }, theatre) && { environment: 'clear' }),
  ...(whyOutOfPlace({ ...options, environment: 'clear' }, theatre) && { time: 'day' }),
});

function scenarioOf(war: War, kit: Catalogue['terrain'], seed: string): ScenarioWithMap {
  const [{ name, at, forces, gameType }, { map, options }] = [clashOf(war), war.terms];
  const { theme, theatre, mat } = groundAt(map, at);
  const isLarge = forces.length > 2 || forces.some(({ units }) => units.length > MOST_ON_A_SQUARE);
  const table = { width: isLarge ? 72 : 48, depth: DEPTH, theatre, mat };
  const zones = zonesFor(forces.length, table.width);
  const sides = forces.map((force, seat) => ({ army: armyOf(war, force), zone: present(zones[seat], 'a zone') }));
  const objective = gameType === 'objective' ? { x: table.width / 2, z: DEPTH / 2 } : undefined;
  const { terrain } = generateTable({ table, theme, seed, zones: sides.map(zoneAsDrawn), objective }, kit);
  const parties = forces.map((force) =>
    teamsIn(war, force)
      .map((team) => team.name)
      .join(' with '),
  );
  return {
    format: 'sortie/scenario',
    version: 1,
    name,
    briefing: `${war.terms.name}, round ${war.round}: ${parties.join(' against ')}.`.slice(0, LONGEST_BRIEFING),
    map: { format: 'sortie/map', version: 1, name: placeName(map, at), table, terrain },
    gameType: present(gameType, 'the game type'),
    options: optionsIn(theatre, options.battle),
    sides,
  };
}

/**
 * The terms of the battle that a campaign waits for. The same seed gives the same terrain.
 * The sides fight with what they have, so no limit of an army's applies.
 */
export function battleTerms(war: War, kit: Catalogue['terrain'], seed: string): Terms {
  const content = { ...contentOf(war.terms), terrain: kit, aces: new Map(), armies: new Map() };
  const { terms, faults } = draftTerms(scenarioOf(war, kit, seed), content);
  if (!terms) throw new Error(faults.map(({ refused }) => refused).join(' '));
  const scars = clashOf(war).forces.flatMap((force, seat) =>
    combatantsOf(war, force).map(({ team, unit }, place) => [
      terms.forces[seat]?.units[place],
      scarsOf(war, team, unit),
    ]),
  );
  return { ...terms, campaign: { scars: Object.fromEntries(scars) } };
}
