import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import { SHIELDS } from '../attack/shields';
import type { Conditions, Side, Unit } from '../battle';
import { changeMind } from '../morale/states';
import { roll, type BattleState, type Play } from '../play';
import type { Terms, UnitId } from '../terms';
import { freshTurn } from '../turn/budget';
import { sheetOf } from '../units';

/** A unit as it leaves the hangar: whole, loaded and not yet placed. */
export function freshUnit({ sheets }: Terms, id: UnitId, seat: Seat): Unit {
  const { integrity, locations, shield, weapons } = present(sheets[id], 'a sheet');
  return {
    id,
    seat,
    status: 'undeployed',
    carrier: null,
    pose: { x: 0, y: 0, z: 0, facing: 0 },
    altitude: null,
    drift: null,
    turret: 0,
    integrity,
    limbs: locations && { head: locations.head.integrity, arm: locations.arm.integrity, leg: locations.leg.integrity },
    lastHurtBy: null,
    shield: shield ? SHIELDS[shield].integrity : 0,
    wounds: { leg: 0, arm: 0, head: 0, engine: 0, weapons: 0 },
    inHand: weapons.find(({ mount }) => mount === 'carried')?.id ?? null,
    ammunition: {},
    health: { now: 0, start: 0 },
    mind: { now: 0, start: 0 },
    pilotDead: false,
    replacementPilot: false,
    morale: 'steady',
    shakenTo: [],
    dreaded: [],
    effects: [],
    markers: [],
    turn: freshTurn(),
  };
}

/** pilot.generate */
export function generatePilot(play: Play, unit: Unit, given: { health?: number; mind?: number } = {}): void {
  const tracks = (['health', 'mind'] as const).filter((track) => given[track] === undefined);
  const values = { ...given };
  if (tracks.length > 0) {
    roll(play, unit, 'Pilot', tracks.length, (faces) => {
      tracks.forEach((track, index) => (values[track] = faces[index]));
      return { outcome: `Health ${values.health}, Mind ${values.mind}` };
    });
  }
  const { health = 0, mind = 0 } = values;
  unit.health = { now: health, start: health };
  unit.mind = { now: mind, start: mind };
  changeMind(play, unit, 0);
}

export function generatePilots(play: Play): void {
  for (const unit of play.state.units) generatePilot(play, unit, sheetOf(play.state, unit).pilot);
}

const freshSide = (): Side => ({
  standing: 'playing',
  commandPoints: 0,
  groupPoints: [],
  weatherUsed: 0,
  bankedDice: [],
  pointsDestroyed: 0,
  objectiveRounds: 0,
  halfForceChecked: false,
  effects: [],
});

/** What is to be rolled has no effect until it is. */
const conditionsChosen = ({ options: { environment, time } }: Terms): Conditions => ({
  environment: environment === 'rolled' ? 'clear' : environment,
  time: time === 'rolled' ? 'day' : time,
});

export const freshBattle = (terms: Terms): BattleState => ({
  terms,
  units: terms.forces.flatMap(({ units }, seat) => units.map((id) => freshUnit(terms, id, seat))),
  sides: terms.forces.map(freshSide),
  conditions: conditionsChosen(terms),
  damagedPieces: {},
  turnOrder: [],
  round: 0,
  seat: 0,
  active: null,
  roundsRolled: null,
  lastEventfulRound: 0,
  coverCalls: [],
  result: null,
  moraleDue: [],
  stack: [{ kind: 'setup', at: 'roll', priority: 0, placements: 0, automatic: [] }],
});
