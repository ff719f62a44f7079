import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import {
  ahead,
  bearing,
  distance,
  GRAIN,
  nearestIn,
  type Point,
  type Pose,
  snapFacing,
  snapPoint,
} from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { Unit } from '#shared/skirmish/battle';
import type { ActionCommand, Command } from '#shared/skirmish/commands';
import { inches } from '#shared/skirmish/figures';
import { surfaceHeight } from '#shared/skirmish/movement/footing';
import { furthestMove } from '#shared/skirmish/movement/furthest';
import { furthestLegal } from '#shared/skirmish/movement/furthest-legal';
import { type MovePlan, PACE_NAMES, planTurn } from '#shared/skirmish/movement/move-plan';
import { planMove } from '#shared/skirmish/movement/plan';
import { fleesBy } from '#shared/skirmish/movement/travel';
import { planPlacement } from '#shared/skirmish/placing/plan';
import type { BattleView, DeployPrompt } from '#shared/skirmish/prompts';
import type { ChangeOf } from '#shared/skirmish/referee/changes';
import { spotFor } from '#shared/skirmish/referee/placing';
import type { UnitId } from '#shared/skirmish/terms';
import { standingField } from '#shared/skirmish/terrain/standing';
import { bodyOf, isFielded, nameOf, posed, unitOf } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import type { Focus } from '../focus';
import { chargeOutlook } from './charge';
import { offer } from './offer';
import { type Contact, contactsOf } from './unit';

export type GhostRequest = { unit: UnitId } & Pick<Focus, 'gait' | 'aim' | 'facing' | 'weapon' | 'placing'>;

export interface GhostAdvice {
  unit: UnitId;
  pose: Pose;
  /** The unit could not stand here at all. */
  illegal: boolean;
  verb: string;
  figures: string;
  reasons: string[];
  warnings: string[];
  /** How the fights that it starts are likely to go. */
  outlook: string[];
  /** Why the ghost has stopped short of the pointer. */
  limit: string | null;
  command: Command | ChangeOf<'place'>;
  /** Why it cannot be confirmed. */
  refused: string | null;
  contacts: Contact[];
}

type Sketch = Omit<GhostAdvice, 'unit' | 'contacts'>;

const BLANK = { illegal: false, figures: '', reasons: [], warnings: [], outlook: [], limit: null, refused: null };
const NEXT_STEP = 0.1;
const VERBS = { ...PACE_NAMES, turn: 'Turn' };

const illegalAt = (battle: BattleView, at: Point, facing: number, refused: string) => ({
  pose: { ...at, y: surfaceHeight(battle.terms.field, at), facing },
  illegal: true,
  refused,
});

function deploying(battle: BattleView, prompt: DeployPrompt, unit: Unit, aim: Point, request: GhostRequest): Sketch {
  const at = snapPoint(nearestIn(prompt.zone, aim, bodyOf(battle, unit).radius));
  const held = carriedBy(battle, unit).find(({ id }) => id === request.weapon);
  const facing = request.facing ?? prompt.facing;
  const command = { type: 'deploy' as const, unit: unit.id, at, facing, ...(held && { weapon: held.id }) };
  const plan = planPlacement(battle, prompt, command);
  const placed = isRefusal(plan) ? illegalAt(battle, at, facing, plan.refused) : { pose: plan.pose };
  return { ...BLANK, verb: 'Deploy', command, ...placed };
}

function placing(battle: BattleView, unit: Unit, at: Point, facing: number): Sketch {
  const command = { type: 'place' as const, unit: unit.id, at: { x: at.x, z: at.z }, facing };
  const spot = spotFor(battle, unit, command);
  const placed = isRefusal(spot)
    ? illegalAt(battle, at, facing, spot.refused)
    : { pose: spot.pose, warnings: spot.objection ? [`It may be stuck there. ${spot.objection}`] : [] };
  return { ...BLANK, verb: 'Place', figures: 'by agreement: drag it, or click anywhere', command, ...placed };
}

function following(battle: BattleView, unit: Unit, plan: MovePlan): Sketch {
  const { gait, to, distance: used, allowance, reasons, danger, charges } = plan;
  const command: ActionCommand =
    gait === 'turn'
      ? { type: gait, unit: unit.id, facing: to.facing }
      : { type: gait, unit: unit.id, to: { x: to.x, z: to.z } };
  const foes = charges.map((id) => nameOf(battle, { id })).join(' and ');
  const left = Math.max(0, allowance - used);
  return {
    ...BLANK,
    pose: to,
    verb: foes ? 'Charge' : VERBS[gait],
    figures: gait === 'turn' ? 'on the spot' : `${inches(used)}″ of ${inches(allowance)}″, ${inches(left)}″ left`,
    reasons,
    warnings: [
      ...(foes ? [`This is a Charge: it will fight ${foes} at once.`] : []),
      ...(fleesBy(battle, unit, to) ? ['It is Routed, and leaves the battle on reaching its zone.'] : []),
      ...(danger ? [`It ends in Dangerous ground (${danger}), and takes 1 damage.`] : []),
    ],
    outlook: chargeOutlook(battle, unit, to, charges),
    command,
    refused: offer(battle, '', command).refused,
  };
}

/** A roof has little room for a base, so a Boost that points anywhere on one lands on the nearest spot that has. */
function landingNear(battle: BattleView, unit: Unit, aim: Point): MovePlan | undefined {
  const roofs = standingField(battle)
    .pieces.map(bodyOfPiece)
    .filter(({ role }) => role === 'platform');
  const roof = bestBy(
    roofs.filter(({ outline }) => clearance(outline, aim) <= 0),
    ({ top }) => top,
  );
  if (!roof) return undefined;
  const { centre } = roof.outline;
  return furthestLegal(distance(centre, aim) + GRAIN, (out) =>
    planMove(battle, unit, 'boost', ahead(centre, bearing(centre, aim), out)),
  );
}

/** A ghost with inches left was stopped by what lies just ahead of it, whatever else is wrong further on. */
function whatStopped(battle: BattleView, unit: Unit, plan: MovePlan, aim: Point): string | undefined {
  if (plan.gait === 'turn' || plan.allowance - plan.distance < NEXT_STEP) return undefined;
  const further = planMove(battle, unit, plan.gait, ahead(plan.to, bearing(unit.pose, aim), NEXT_STEP));
  return isRefusal(further) ? further.refused : undefined;
}

/** Unless the pointer is on that very enemy, a Charge may be the last thing the player meant. */
function whoStopped(battle: BattleView, { to, charges }: MovePlan, aim: Point): string | null {
  const foes = charges.map((id) => unitOf(battle, id));
  const isMeant =
    distance(to, aim) < NEXT_STEP || foes.some((foe) => distance(foe.pose, aim) <= bodyOf(battle, foe).radius);
  return isMeant || !foes[0] ? null : `The way there enters the close combat range of ${nameOf(battle, foes[0])}.`;
}

function moving(battle: BattleView, unit: Unit, { gait, aim, facing }: GhostRequest): Sketch {
  if (gait === 'turn' || !aim) {
    return following(battle, unit, planTurn(unit, facing ?? (aim ? bearing(unit.pose, aim) : unit.pose.facing)));
  }
  const wanted = planMove(battle, unit, gait, aim);
  if (!isRefusal(wanted)) return { ...following(battle, unit, wanted), limit: whoStopped(battle, wanted, aim) };
  const landing = gait === 'boost' ? landingNear(battle, unit, aim) : undefined;
  if (landing) return { ...following(battle, unit, landing), limit: whoStopped(battle, landing, aim) };
  const shorter = furthestMove(battle, unit, gait, aim);
  if (shorter)
    return { ...following(battle, unit, shorter), limit: whatStopped(battle, unit, shorter, aim) ?? wanted.refused };
  const heading = gait === 'move' ? snapFacing(bearing(unit.pose, aim)) : unit.pose.facing;
  const command = { type: gait, unit: unit.id, to: aim };
  return { ...BLANK, verb: VERBS[gait], command, ...illegalAt(battle, aim, heading, wanted.refused) };
}

function sketch(battle: BattleView, unit: Unit, request: GhostRequest): Sketch | null {
  const { prompt } = battle;
  if (request.placing && request.aim) return placing(battle, unit, request.aim, request.facing ?? unit.pose.facing);
  if (isFielded(unit)) return moving(battle, unit, request);
  const toDeploy = prompt?.kind === 'deploy' && prompt.units.includes(unit.id);
  return toDeploy && request.aim ? deploying(battle, prompt, unit, request.aim, request) : null;
}

export function adviseGhost(battle: BattleView, request: GhostRequest): GhostAdvice | null {
  const unit = unitOf(battle, request.unit);
  const ghost = sketch(battle, unit, request);
  return (
    ghost && { ...ghost, unit: unit.id, contacts: ghost.illegal ? [] : contactsOf(battle, posed(unit, ghost.pose)) }
  );
}
