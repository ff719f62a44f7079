import { type Refusal, refuse } from '../../engine/refusal';
import type { Battle, Unit } from '../battle';
import { anySays } from '../hooks/ask';
import { whyOccupied, whyOffTable } from '../movement/footing';
import type { Figure } from '../referee/changes';
import { FIGURES, whyOutOfRange } from '../referee/figures';
import { whyNoBerth } from '../transport/berths';
import {
  findUnit,
  forceOf,
  friendsOf,
  inSpace,
  isFielded,
  isInPlay,
  nameOf,
  sheetOf,
  sideOf,
  withUnit,
} from '../units';
import { carriedBy } from '../weapons';

type Check = (battle: Battle, unit: Unit) => Refusal | undefined;

const unless = (isSound: boolean, fault: string) => (isSound ? undefined : refuse(fault));

const whyNotThere: Check = (battle, unit) =>
  unless(unit.status !== 'undeployed', 'It is yet to deploy.') ??
  unless(!isInPlay(unit) || sideOf(battle, unit.seat).standing === 'playing', 'Its side is out of the battle.') ??
  (isFielded(unit) ? (whyOffTable(battle, unit, unit.pose) ?? whyOccupied(battle, unit, unit.pose)) : undefined);

const whyNotBorne: Check = (battle, unit) => {
  const [carrier, { parent: place }] = [findUnit(battle, unit.carrier), sheetOf(battle, unit)];
  const parent = place !== null && findUnit(battle, forceOf(battle, unit.seat).units[place]);
  if (!carrier) return unless(unit.status !== 'aboard', 'It is aboard nothing.');
  if (unit.status !== 'aboard') {
    const canHold = inSpace(battle) && isFielded(unit) && friendsOf(battle, unit).includes(carrier);
    return unless(canHold && carrier.carrier === null, 'It is holding on to a unit that cannot bear it.');
  }
  if (parent)
    return unless(carrier === parent && isInPlay(parent), 'It can be aboard only its parent, while that lasts.');
  return whyNoBerth(withUnit(battle, { ...unit, carrier: null }), carrier, unit);
};

const whyNotMoving: Check = (battle, unit) =>
  (anySays(battle, unit, 'flies', {})
    ? unless(unit.altitude !== null || !isFielded(unit), 'It flies, so it needs an altitude.')
    : unless(unit.altitude === null || !isFielded(unit), 'It does not fly here, so it has no altitude.')) ??
  unless(unit.drift === null || inSpace(battle), 'It has a Drift, but is not in space.');

const whyNotBuilt: Check = (battle, unit) =>
  unless(
    Boolean(unit.limbs) === Boolean(sheetOf(battle, unit).locations),
    'Its locations are not those of its sheet.',
  ) ??
  (Object.keys(FIGURES) as Figure[])
    // Only a wreck has no Integrity left.
    .filter((figure) => figure !== 'integrity' || isInPlay(unit) || unit.integrity > 0)
    .map((figure) => whyOutOfRange(battle, unit, figure, FIGURES[figure].read(unit)))
    .find(Boolean) ??
  unless(
    unit.inHand === null || carriedBy(battle, unit).some(({ id }) => id === unit.inHand),
    'It holds a weapon that it does not carry.',
  );

/** Between actions. A unit that has left the field is checked too, since the players may bring it back. */
export const whyImpossibleUnit: Check = (battle, unit) => {
  const fault = [whyNotThere, whyNotBorne, whyNotMoving, whyNotBuilt].map((check) => check(battle, unit)).find(Boolean);
  return fault && refuse(`${nameOf(battle, unit)} cannot be as that position has it. ${fault.refused}`);
};
