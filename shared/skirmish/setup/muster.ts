import { bestBy } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import type { Conditions, Side, Unit } from '../battle';
import { signed } from '../figures';
import { ask } from '../hooks/ask';
import { changeMind } from '../morale/states';
import { type BattleState, note, type Play, roll, rollDie } from '../play';
import type { Force, Terms } from '../terms';
import { sheetOf } from '../units';
import { freshUnit } from './fresh-unit';

/** r.newtype: nobody starts Routed. */
const LOWEST_START = -3;

/** option.steady-pilots */
export const steadyTrack = (face: number): number => 2 + Math.ceil(face / 2);

/** r.newtype: of several penalties only one counts, a rolled one first. */
function mindPenalty(play: Play, unit: Unit): number {
  const worst = bestBy(ask(play.state, unit, 'mindPenalty', {}), ({ value }) => (value === 'D6' ? Infinity : value));
  if (!worst) return 0;
  if (worst.value === 'D6') return rollDie(play, unit, worst.source, (face) => `Mind ${signed(-face)}`);
  note(play, unit, `starts with Mind ${signed(-worst.value)} (${worst.source}).`);
  return worst.value;
}

/** pilot.generate */
export function generatePilot(play: Play, unit: Unit, given: { health?: number; mind?: number } = {}): void {
  const tracks = (['health', 'mind'] as const).filter((track) => given[track] === undefined);
  const read = play.state.terms.options.steadyPilots ? steadyTrack : Number;
  const values = { ...given };
  if (tracks.length > 0) {
    roll(play, unit, 'Pilot', tracks.length, (faces) => {
      tracks.forEach((track, index) => (values[track] = read(faces[index] ?? 0)));
      return { outcome: `Health ${values.health}, Mind ${values.mind}` };
    });
  }
  const { health = 0, mind: sound = 0 } = values;
  const mind = Math.max(Math.min(sound, LOWEST_START), sound - mindPenalty(play, unit));
  unit.health = { now: health, start: health };
  unit.mind = { now: mind, start: mind };
  changeMind(play, unit, 0);
}

export function generatePilots(play: Play): void {
  const battle = play.state;
  for (const unit of battle.units)
    if (sheetOf(battle, unit).parent === null) generatePilot(play, unit, sheetOf(battle, unit).pilot);
}

/** A swarm or an escape craft starts aboard the unit that it comes with. */
function mustered({ sheets, campaign }: Terms, { units }: Force, seat: Seat): Unit[] {
  return units.map((id) => {
    const sheet = present(sheets[id], 'a sheet');
    const carrier = sheet.parent === null ? undefined : units[sheet.parent];
    const scars = structuredClone(campaign?.scars[id]);
    return { ...freshUnit(sheet, id, seat), ...scars, ...(carrier && { status: 'aboard', carrier }) };
  });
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
  units: terms.forces.flatMap((force, seat) => mustered(terms, force, seat)),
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
  stack: [{ kind: 'setup', at: 'roll', ranking: [], placements: 0, automatic: [] }],
});
