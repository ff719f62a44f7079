import { expect, it } from 'vitest';
import { unique } from '#shared/engine/collections';
import { decide, startMatch } from '#shared/engine/match';
import { UNIT_TYPES } from '#shared/formats/profile';
import { encloses } from '#shared/geometry/measure';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { skirmish } from '#shared/skirmish/game';
import { leastAnswer } from '#shared/skirmish/least-answer';
import { footingAt } from '#shared/skirmish/movement/footing';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { bodyOf } from '#shared/skirmish/units';
import { catalogue } from '../../../server/content';
import { accepted } from '../../support/battle';
import { muster, suit } from '../../support/scenario';

const profiles = [...catalogue.profiles.values()];

it.each([...catalogue.armies.keys()])('the army %s is legal, even without the discount', (name) => {
  expect(accepted(musterArmy(catalogue.armies.get(name), catalogue, { fragileDiscount: false })).problems).toEqual([]);
});

it('every profile can be fielded, and has every weapon that it lists', () => {
  for (const profile of profiles.filter(({ type }) => type !== 'swarm')) {
    const pilot = { rank: 1, heroics: ['newtype-1'] };
    expect(muster(profile.faction, [suit(profile.id, [], { pilot })]).problems).toEqual([]);
    const [armed] = muster(profile.faction, [suit(profile.id, weaponIdsOf(profile))]).sheets;
    expect(armed.weapons).toHaveLength(profile.weapons.length);
  }
});

it('every faction has a starter army, and every type of unit is in some scenario', () => {
  const factions = unique(profiles.map(({ faction }) => faction));
  const sheets = [...catalogue.scenarios.values()].flatMap((scenario) =>
    Object.values(accepted(agreeTerms(scenario, catalogue)).sheets),
  );

  expect(factions.map((faction) => catalogue.armies.get(`${faction}-starter`)?.faction)).toEqual(factions);
  expect(unique(sheets.map(({ type }) => type)).toSorted()).toEqual(UNIT_TYPES.toSorted());
});

/** Territory moves the zones, and no other game type changes deployment. */
const games = [...catalogue.scenarios].flatMap(([name, { gameType, sides }]) =>
  unique([gameType, ...(sides.length <= 4 ? ['territory'] : [])]).map((type) => [name, type]),
);

it.each(games)('the scenario %s can be auto-deployed for a game of %s', (name, gameType) => {
  const terms = accepted(agreeTerms({ ...catalogue.scenarios.get(name), gameType }, catalogue));
  let { match } = startMatch(skirmish, terms, name);
  const placed = [];

  while (match.state.round === 0) {
    const prompt = skirmish.prompt(match.state);
    const step = accepted(
      decide(skirmish, match, { ...prompt, promptId: match.promptId, command: leastAnswer(prompt) }),
    );
    placed.push(...step.events.filter(({ type }) => type === 'placed'));
    match = step.match;
  }

  // Units in space have Drifted by now, so they are put back where they deployed.
  const units = match.state.units.map((unit) => ({
    ...unit,
    pose: placed.find((event) => event.unit === unit.id)?.pose,
  }));
  const battle = { ...match.state, units };
  for (const unit of units.filter(({ id }) => terms.sheets[id].parent === null)) {
    const isInZone = encloses(terms.forces[unit.seat].zone, unit.pose, bodyOf(battle, unit).radius);
    expect(isInZone || `${terms.sheets[unit.id].name} is outside its zone`).toBe(true);
    expect(footingAt(battle, unit, unit.pose)).toMatchObject({ y: unit.pose.y, danger: null });
  }
});

it.each(['asteroid-field', 'low-orbit'])('auto-deployment in %s sets no unit Drifting into terrain', (name) => {
  let { match } = startMatch(skirmish, accepted(agreeTerms(catalogue.scenarios.get(name), catalogue)), name);
  const events = [];

  while (skirmish.prompt(match.state).kind !== 'act') {
    const prompt = skirmish.prompt(match.state);
    const step = accepted(
      decide(skirmish, match, { ...prompt, promptId: match.promptId, command: leastAnswer(prompt) }),
    );
    events.push(...step.events);
    match = step.match;
  }

  expect(events.filter(({ gait }) => gait === 'drift')).not.toEqual([]);
  expect(events.filter(({ type }) => type === 'integrity' || type === 'removed')).toEqual([]);
});
