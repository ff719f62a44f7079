import { range, rankedBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { RangedWeapon } from '#shared/formats/weapon';
import { bearing, snapFacing } from '#shared/geometry/measure';
import { planBombRun } from '#shared/skirmish/air/bombing';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import { explainAttack } from '#shared/skirmish/attack/explain';
import { forecast, type Forecast } from '#shared/skirmish/attack/forecast';
import { shotsOf } from '#shared/skirmish/attack/plan';
import type { Unit } from '#shared/skirmish/battle';
import type { CommandOf } from '#shared/skirmish/commands';
import { chance, counted, onAverage } from '#shared/skirmish/figures';
import { anySays } from '#shared/skirmish/hooks/ask';
import { inMeleeRange } from '#shared/skirmish/melee/range';
import { PACE_NAMES } from '#shared/skirmish/movement/move-plan';
import { planMove } from '#shared/skirmish/movement/plan';
import type { BattleView } from '#shared/skirmish/prompts';
import { aimAt, canSnipe } from '#shared/skirmish/shooting/aim';
import { canBeAimed, planAimedShot } from '#shared/skirmish/shooting/aimed-shot';
import { mostExtraShots, mostTargets, planShooting, planShot } from '#shared/skirmish/shooting/shoot';
import { isHidden, lobAt } from '#shared/skirmish/shooting/volley';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { sighting, type Sighting } from '#shared/skirmish/sight/sight';
import type { Piece, UnitId } from '#shared/skirmish/terms';
import { caughtIn } from '#shared/skirmish/terrain/collapse';
import { standingField } from '#shared/skirmish/terrain/standing';
import {
  findPiece,
  integrityOfPiece,
  isPieceId,
  type Structure,
  structureOf,
} from '#shared/skirmish/terrain/structures';
import { pieceInSight } from '#shared/skirmish/terrain/target';
import { enemiesOf, gapBetween, sheetOf, unitOf } from '#shared/skirmish/units';
import { bombLoadsOn, gunsOn, hasTag } from '#shared/skirmish/weapons';
import { abilitiesOn } from './abilities';
import { offer, type Offered } from './offer';
import { type Posture, supposing } from './supposing';

export interface ShotAdvice {
  weapon: RangedWeapon;
  /** Given even for a weapon that is stowed or empty, so that weapons can be compared. */
  working: { plan: AttackPlan; odds: Forecast } | null;
  fire: Offered;
  variants: Offered[];
  volley: boolean;
  /** How many Shots it may share among several targets, if it can. */
  splits: number | null;
}

export interface StructureAdvice extends Structure {
  left: number;
  /** Those who would be hurt if it fell. */
  caught: UnitId[];
}

export interface TargetAdvice {
  unit: UnitId;
  target: UnitId;
  fromGhost: boolean;
  sighting: Sighting;
  /** The best that can be fired comes first. */
  shots: ShotAdvice[];
  others: Offered[];
  /** If the target is a piece of terrain. */
  structure: StructureAdvice | null;
}

function overloadsOf(battle: BattleView, unit: Unit, weapon: RangedWeapon, command: CommandOf<'shoot'>): Offered[] {
  return range(mostExtraShots(battle, unit, weapon)).flatMap((more) => {
    const overload = { ...command, extraShots: more + 1 };
    const plans = planShooting(battle, unit, overload);
    return (isRefusal(plans) ? [] : plans).map((plan) => {
      const price = `Add ${counted(more + 1, 'Shot')} for ${more + 1} Integrity`;
      return offer(battle, `${price}: ${onAverage(forecast(battle, plan).meanDamage)}`, overload);
    });
  });
}

function variantsOf(
  battle: BattleView,
  unit: Unit,
  weapon: RangedWeapon,
  command: CommandOf<'shoot'>,
  target: UnitId,
): Offered[] {
  const aimed = { type: 'aimed-shot' as const, unit: unit.id, weapon: weapon.id, target };
  const aim = planAimedShot(battle, unit, aimed);
  const odds = isRefusal(aim) ? '' : `: ${chance(forecast(battle, aim).critical)} to hit`;
  return [
    ...(canSnipe(unit, weapon) ? [offer(battle, 'Fire without sniping', { ...command, snipe: false })] : []),
    ...overloadsOf(battle, unit, weapon, command),
    ...(canBeAimed(weapon) && !battle.grant && !isPieceId(target) ? [offer(battle, `Aimed Shot${odds}`, aimed)] : []),
  ];
}

function adviseShot(battle: BattleView, unit: Unit, target: UnitId, weapon: RangedWeapon, volley: boolean): ShotAdvice {
  const shot = (volley ? lobAt : aimAt)(battle, unit, weapon, target);
  const plan = isRefusal(shot) ? shot : planShot(battle, shot);
  const command = {
    type: 'shoot' as const,
    unit: unit.id,
    weapon: weapon.id,
    targets: [{ unit: target }],
    ...(volley && { volley }),
  };
  const fire = offer(battle, volley ? 'Volley' : 'Fire', command);
  const plain = { weapon, volley, variants: [], splits: null };
  if (isRefusal(plan)) return { ...plain, working: null, fire: { ...fire, refused: plan.refused } };

  const direct = {
    variants: variantsOf(battle, unit, weapon, command, target),
    splits: !isPieceId(target) && mostTargets(battle, unit, weapon) > 1 ? Number(shotsOf(battle, unit, weapon)) : null,
  };
  return { ...plain, working: { plan, odds: forecast(battle, plan) }, fire, ...(!volley && direct) };
}

/** A Charge is offered only if it would arrive. */
function charges(battle: BattleView, unit: Unit, target: Unit): Offered[] {
  if (inMeleeRange(battle, unit, target))
    return [offer(battle, 'Fight', { type: 'fight', unit: unit.id, target: target.id })];
  const to = { x: target.pose.x, z: target.pose.z };
  const pace = (['move', 'boost', 'flank'] as const).find((each) => {
    const plan = planMove(battle, unit, each, to);
    return !isRefusal(plan) && plan.charges.includes(target.id);
  });
  return pace
    ? [offer(battle, pace === 'move' ? 'Charge' : `Charge by ${PACE_NAMES[pace]}`, { type: pace, unit: unit.id, to })]
    : [];
}

/** The turret, if the target is outside its arc, and a Bombing Run, if one would cross the target. */
function bearingOn(battle: BattleView, unit: Unit, target: Unit): Offered[] {
  const heading = snapFacing(bearing(unit.pose, target.pose));
  const traverses = anySays(battle, unit, 'hasTurret', {}) && !hasInArc(battle, unit, target.pose);
  const runs = bombLoadsOn(sheetOf(battle, unit))
    .map(({ id }) => ({ type: 'bomb-run' as const, unit: unit.id, weapon: id, heading }))
    .filter((command) => {
      const run = planBombRun(battle, unit, command);
      return !isRefusal(run) && run.attacks.some((attack) => attack.target === target.id);
    });
  return [
    ...(traverses ? [offer(battle, 'Turn turret to target', { type: 'turret', unit: unit.id, facing: heading })] : []),
    ...runs.slice(0, 1).map((command) => offer(battle, 'Bombing Run', command)),
  ];
}

function otherActions(battle: BattleView, unit: Unit, target: Unit): Offered[] {
  const about = { unit: unit.id, target: target.id };
  return [
    ...bearingOn(battle, unit, target),
    ...charges(battle, unit, target),
    ...sheetOf(battle, unit)
      .weapons.filter((weapon) => hasTag(weapon, 'piercing-strike'))
      .map(({ id }) => offer(battle, 'Piercing Strike', { type: 'piercing-strike', ...about, weapon: id })),
    ...abilitiesOn(battle, unit, target),
  ];
}

/** A pool shared among several targets, with the odds against each. */
export function adviseSplit(battle: BattleView, command: CommandOf<'shoot'>) {
  const unit = unitOf(battle, command.unit);
  const plans = planShooting(battle, unit, command);
  const odds = isRefusal(plans)
    ? []
    : plans.map((plan) => ({ target: plan.target, pool: explainAttack(plan).headline, ...forecast(battle, plan) }));
  const outOfReach = enemiesOf(battle, unit)
    .map(({ id }) => id)
    .filter((id) => isRefusal(planShooting(battle, unit, { ...command, targets: [{ unit: id }] })));
  return { fire: offer(battle, 'Fire', command), odds, outOfReach };
}

function adviseStructure(battle: BattleView, piece: Piece | undefined): StructureAdvice | null {
  const structure = piece && structureOf(piece);
  if (!piece || !structure) return null;
  const caught = caughtIn(battle, piece).map(({ id }) => id);
  return { ...structure, left: integrityOfPiece(battle, piece) ?? 0, caught };
}

function sightingOfPiece(battle: BattleView, unit: Unit, piece: Unit): Sighting {
  const cover = isRefusal(pieceInSight(battle, unit, piece.id)) ? 'no-sight' : 'unobstructed';
  return { cover, hidden: 0, reasons: [], inArc: true, distance: gapBetween(battle, unit, piece) };
}

/** The pieces that a unit could shoot at, nearest first. */
export function structuresInSight(battle: BattleView, id: UnitId): { piece: string; distance: number }[] {
  const seen = standingField(battle).pieces.map((piece) => pieceInSight(battle, unitOf(battle, id), piece.id));
  return seen
    .flatMap((each) => (isRefusal(each) ? [] : { piece: each.target.id, distance: each.distance }))
    .toSorted((a, b) => a.distance - b.distance);
}

export function adviseTarget(now: BattleView, id: UnitId, targetId: UnitId, ghost: Posture | null): TargetAdvice {
  const battle = supposing(now, id, ghost);
  const [unit, target, piece] = [unitOf(battle, id), unitOf(battle, targetId), findPiece(battle.terms, targetId)];
  const seen = (piece ? sightingOfPiece : sighting)(battle, unit, target);
  const mayVolley = !piece && seen.inArc && isHidden(seen);
  const shots = gunsOn(sheetOf(battle, unit)).flatMap((weapon) =>
    (mayVolley && hasTag(weapon, 'volley') ? [false, true] : [false]).map((volley) =>
      adviseShot(battle, unit, targetId, weapon, volley),
    ),
  );
  const worth = ({ working, fire }: ShotAdvice) => (fire.refused ? 0 : 100) + (working?.odds.meanDamage ?? -1);
  return {
    unit: id,
    target: targetId,
    fromGhost: ghost !== null,
    sighting: seen,
    shots: rankedBy(shots, worth),
    others:
      ghost || piece ? [] : otherActions(battle, unit, target).filter(({ refused }) => !(battle.grant && refused)),
    structure: adviseStructure(battle, piece),
  };
}
