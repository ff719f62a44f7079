import { expect } from 'vitest';
import { diceStream } from '#shared/engine/dice';
import { distance, encloses, within } from '#shared/geometry/measure';
import { parentOf } from '#shared/skirmish/funnels/swarms';
import { skirmish } from '#shared/skirmish/game';
import { eventSchema } from '#shared/skirmish/review/event-schema';
import { changingSchema, viewSchema } from '#shared/skirmish/review/view-schema';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { berthFor, isEscapeCraft, passengersOf } from '#shared/skirmish/transport/berths';
import {
  bodyOf,
  fielded,
  findUnit,
  inSpace,
  isFielded,
  isInPlay,
  sheetOf,
  touchingDistance,
} from '#shared/skirmish/units';
import { berthsOn } from '#shared/skirmish/weapons';
import { playBotGame } from '../../../server/bots/bot-game';
import { catalogue } from '../../../server/content';
import { games } from '../../../server/games';
import { accepted } from '../../support/battle';

const MOST_DECISIONS = 10_000;

const hosted = games.get('skirmish');

export const SCENARIOS = [...catalogue.scenarios.keys()];

/** The bots are dealt to the seats in turn. */
export function stepsOf(
  { scenario, gameType = undefined, sides = undefined, bots, asksEverything = false },
  game = skirmish,
) {
  const setup = accepted(
    agreeTerms(
      { ...catalogue.scenarios.get(scenario), ...(gameType && { gameType }), ...(sides && { sides }) },
      catalogue,
    ),
  );
  const seated = setup.forces.map((_, seat) => hosted.bots.get(bots[seat % bots.length]));
  const seed = `${scenario} ${setup.gameType} ${bots}`;
  const botGame = { ...hosted, game, setup, bots: seated, seed, asksEverything: () => asksEverything };
  const steps = [];
  for (const step of playBotGame(botGame)) if (steps.push(step) > MOST_DECISIONS) break;
  return steps;
}

function misplaced(battle) {
  const { width, depth } = battle.terms.field;
  const units = fielded(battle);
  const overlap = (a, b) => a !== b && !within(touchingDistance(battle, a, b), distance(a.pose, b.pose));
  return units.filter(
    (unit) =>
      !encloses({ from: { x: 0, z: 0 }, to: { x: width, z: depth } }, unit.pose, bodyOf(battle, unit).radius) ||
      units.some((other) => overlap(unit, other)),
  );
}

function isCarriedSoundly(battle, unit) {
  const carrier = findUnit(battle, unit.carrier);
  if (unit.status !== 'aboard') return !carrier || (inSpace(battle) && isFielded(unit) && isFielded(carrier));
  if (!carrier || carrier.seat !== unit.seat) return false;
  if (parentOf(battle, unit) === carrier) return isInPlay(carrier);
  // A wreck's survivors are still aboard it while they wait to be placed.
  const isWaiting = battle.stack.some(({ prompt }) => prompt?.purpose === 'crash' && prompt.units.includes(unit.id));
  if (isEscapeCraft(battle, unit)) return isInPlay(carrier) || isWaiting;
  const hasRoom = passengersOf(battle, carrier).length <= berthsOn(sheetOf(battle, carrier));
  return (isInPlay(carrier) || isWaiting) && hasRoom && berthFor(battle, carrier, unit) !== undefined;
}

const miscarried = (battle) => battle.units.filter((unit) => !isCarriedSoundly(battle, unit));

/** Whether JSON would give a value back exactly. It is much quicker to ask than to compare a copy. */
function isPlainJson(value) {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (value === null || typeof value !== 'object')
    return value === null || ['string', 'boolean'].includes(typeof value);
  return (Array.isArray(value) || value.constructor === Object) && Object.values(value).every(isPlainJson);
}

const issuesOf = (schema, value) => schema.safeParse(value).error?.issues ?? [];

export function expectSoundGame(steps) {
  const { state, seed, dicePosition } = steps.at(-1).match;
  const [states, events] = [steps.map(({ match }) => match.state), steps.flatMap((step) => step.events)];
  expect(state.result, 'the game ends').not.toBeNull();
  expect(steps.flatMap(({ refused }) => refused ?? [])).toEqual([]);
  expect(states.flatMap(misplaced)).toEqual([]);
  expect(states.flatMap(miscarried)).toEqual([]);

  // The terms never change, so they are checked once.
  expect(issuesOf(viewSchema, skirmish.view(state, 0))).toEqual([]);
  expect(states.flatMap((each) => issuesOf(changingSchema, skirmish.view(each, 0)))).toEqual([]);
  expect(events.flatMap((event) => issuesOf(eventSchema, event))).toEqual([]);
  for (const part of [state.terms, ...states.map((each) => ({ ...each, terms: null }))].filter(
    (each) => !isPlainJson(each),
  )) {
    expect(JSON.parse(JSON.stringify(part))).toStrictEqual(part);
  }
  expect(events.flatMap((event) => event.faces ?? [])).toEqual(diceStream(seed).roll(dicePosition));
}
