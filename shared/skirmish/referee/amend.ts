import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { distance, snapFacing } from '../../geometry/measure';
import { ALTITUDE_NAMES } from '../air/altitude';
import { flightHeight } from '../air/heights';
import { COVER_NAMES } from '../attack/explain';
import type { Unit } from '../battle';
import { isLost, removeFromField, scoreLoss } from '../damage/departure';
import { inches, turnInWords } from '../figures';
import { anySays, effects } from '../hooks/ask';
import { isExhausted, shiftTrack } from '../morale/tracks';
import { surfaceHeight } from '../movement/levels';
import { MORALE_NAMES } from '../narration';
import type { BattleState, Play } from '../play';
import type { BattlePrompt } from '../prompts';
import { sighting } from '../sight/sight';
import { isRiding, loosenGrips } from '../space/space-rules';
import { standingField } from '../terrain/standing';
import { findUnit, forceOf, inSpace, isFielded, nameOf, sideOf } from '../units';
import { carriedBy, weaponOf } from '../weapons';
import type { Change, ChangeOf } from './changes';
import { FIGURES, whyOutOfRange } from './figures';
import { MOST_MARKERS, whyNotRearrange } from './limits';
import { spotFor } from './placing';

/** No change rolls a die or starts a procedure, so all of them can be tried out before anyone is asked. */
type Desk = Pick<Play, 'state' | 'emit'>;

/** What was done, to follow the unit's name. */
type Done = string | Refusal;

function place({ state, emit }: Desk, unit: Unit, change: ChangeOf<'place'>): Done {
  const spot = spotFor(state, unit, change);
  if (isRefusal(spot)) return spot;
  if (sideOf(state, unit.seat).standing !== 'playing')
    return refuse(`${forceOf(state, unit.seat).name} is out of the battle.`);

  const moved = distance(unit.pose, spot.pose);
  const deed = isFielded(unit)
    ? moved > 0
      ? `put down ${inches(moved)}″ away`
      : 'turned on the spot'
    : 'back on the field';
  if (!isFielded(unit))
    emit({
      type: 'placed',
      unit: unit.id,
      pose: spot.pose,
      inHand: unit.inHand,
      altitude: spot.altitude,
      arrival: 'deploy',
    });
  if (isLost(unit)) scoreLoss(state, unit, -1);
  loosenGrips(state, unit);
  Object.assign(unit, {
    status: 'fielded',
    carrier: null,
    pose: spot.pose,
    altitude: spot.altitude,
    integrity: Math.max(1, unit.integrity),
    pilotDead: false,
  });
  // Or its pilot's wounds would take it straight off again.
  if (isExhausted(unit.health)) shiftTrack(unit.health, 1);
  return deed;
}

function remove(desk: Desk, unit: Unit, { status }: ChangeOf<'remove'>): Done {
  if (status === 'destroyed') unit.integrity = 0;
  removeFromField(desk, unit, status);
  return status;
}

function setAltitude({ state }: Desk, unit: Unit, { altitude }: ChangeOf<'altitude'>): Done {
  if (unit.altitude === null) return refuse(`${nameOf(state, unit)} does not fly here.`);
  const y = Math.max(flightHeight(state, altitude), surfaceHeight(standingField(state), unit.pose));
  Object.assign(unit, { altitude, pose: { ...unit.pose, y } });
  return ALTITUDE_NAMES[altitude];
}

function setDrift({ state }: Desk, unit: Unit, { heading }: ChangeOf<'drift'>): Done {
  if (!inSpace(state) || isRiding(unit)) return refuse(`${nameOf(state, unit)} has no Drift of its own to set.`);
  unit.drift = heading === null ? null : snapFacing(heading);
  return unit.drift === null ? 'stopped' : `Drifting ${turnInWords(unit.drift - unit.pose.facing)}`;
}

function setTurret({ state }: Desk, unit: Unit, { facing }: ChangeOf<'turret'>): Done {
  if (!anySays(state, unit, 'hasTurret', {})) return refuse(`${nameOf(state, unit)} has no turret.`);
  unit.turret = snapFacing(facing - unit.pose.facing);
  return `turret ${turnInWords(unit.turret)}`;
}

function setFigure({ state }: Desk, unit: Unit, { figure, value }: ChangeOf<'figure'>): Done {
  const { name, read, write } = FIGURES[figure];
  const objection = whyOutOfRange(state, unit, figure, value);
  if (objection) return objection;
  const before = read(unit);
  write(unit, value, state);
  return `${name} from ${before} to ${value}`;
}

function load({ state }: Desk, unit: Unit, change: ChangeOf<'ammunition'>): Done {
  const weapon = weaponOf(state, unit, change.weapon);
  if (isRefusal(weapon)) return weapon;
  if (change.state === 'loaded') delete unit.ammunition[weapon.id];
  else unit.ammunition[weapon.id] = change.state;
  return `${weapon.name} ${change.state}`;
}

function hold({ state }: Desk, unit: Unit, change: ChangeOf<'in-hand'>): Done {
  const weapon = carriedBy(state, unit).find(({ id }) => id === change.weapon);
  if (!weapon) return refuse(`${nameOf(state, unit)} carries no such weapon.`);
  unit.inHand = weapon.id;
  return `${weapon.name} in hand`;
}

function setEffect(unit: Unit, { effect: id, on }: ChangeOf<'effect'>): Done {
  const rule = effects.get(id);
  if (!rule) return refuse('There is no such token.');
  unit.effects = unit.effects.filter((effect) => effect.id !== id);
  if (on) unit.effects.push({ id, until: rule.lasting ? 'ended' : 'turn-end' });
  return on ? `${rule.name}${rule.lasting ? '' : ', until its turn next ends'}` : `no ${rule.name}`;
}

function setMarker(unit: Unit, { text, on }: ChangeOf<'marker'>): Done {
  unit.markers = [...unit.markers.filter((marker) => marker !== text), ...(on ? [text] : [])];
  if (unit.markers.length > MOST_MARKERS) return refuse(`A unit holds at most ${MOST_MARKERS} tokens of your own.`);
  return `${on ? 'gains' : 'loses'} the token “${text}”`;
}

function callCover({ state }: Desk, looker: Unit, { target: id, cover }: ChangeOf<'cover'>): Done {
  const target = findUnit(state, id);
  if (!target || target === looker || !isFielded(target))
    return refuse('Pick another unit on the field for it to look at.');
  const before = sighting(state, looker, target).cover;
  state.coverCalls = state.coverCalls.filter((call) => call.looker !== looker.id || call.target !== id);
  const spotOf = ({ pose: { x, z } }: Unit) => ({ x, z });
  if (cover) state.coverCalls.push({ looker: looker.id, target: id, from: spotOf(looker), to: spotOf(target), cover });
  const [was, now] = [COVER_NAMES[before], COVER_NAMES[sighting(state, looker, target).cover]];
  return `its view of ${nameOf(state, target)} goes from ${was} to ${now}, ${cover ? 'until either moves' : 'as measured'}`;
}

function changeUnit(desk: Desk, unit: Unit, change: Extract<Change, { unit: string }>): Done {
  switch (change.type) {
    case 'place':
      return place(desk, unit, change);
    case 'remove':
      return remove(desk, unit, change);
    case 'figure':
      return setFigure(desk, unit, change);
    case 'altitude':
      return setAltitude(desk, unit, change);
    case 'drift':
      return setDrift(desk, unit, change);
    case 'turret':
      return setTurret(desk, unit, change);
    case 'morale':
      unit.morale = change.morale;
      return MORALE_NAMES[unit.morale];
    case 'ammunition':
      return load(desk, unit, change);
    case 'in-hand':
      return hold(desk, unit, change);
    case 'effect':
      return setEffect(unit, change);
    case 'marker':
      return setMarker(unit, change);
    case 'cover':
      return callCover(desk, unit, change);
  }
}

function setCommandPoints(state: BattleState, { seat, value }: ChangeOf<'command-points'>): string | Refusal {
  const side = state.sides[seat];
  if (!side) return refuse('There is no such side.');
  const before = side.commandPoints;
  side.commandPoints = value;
  return `${forceOf(state, seat).name}: Command Points from ${before} to ${value}.`;
}

/** Makes one change in place, and gives it in a sentence. */
export function makeChange(desk: Desk, prompt: BattlePrompt | null, change: Change): string | Refusal {
  const { state } = desk;
  if (change.type === 'command-points') return setCommandPoints(state, change);
  const unit = findUnit(state, change.unit);
  if (!unit) return refuse('There is no such unit.');
  const name = nameOf(state, unit);
  if (change.type !== 'place' && !isFielded(unit)) return refuse(`${name} is not on the field. Place it first.`);
  const objection =
    change.type === 'place' || change.type === 'remove' || change.type === 'altitude'
      ? whyNotRearrange(prompt)
      : undefined;
  const deed = objection ?? changeUnit(desk, unit, change);
  return isRefusal(deed) ? deed : `${name}: ${deed}.`;
}
