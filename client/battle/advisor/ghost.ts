import { isRefusal } from '#shared/engine/refusal';
import { bearing, nearestIn, snapFacing, snapPoint, type Point, type Pose } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import type { ActionCommand, Command } from '#shared/skirmish/commands';
import { inches } from '#shared/skirmish/figures';
import { surfaceHeight } from '#shared/skirmish/movement/footing';
import { furthestMove } from '#shared/skirmish/movement/furthest';
import { planMove, planTurn, type MovePlan } from '#shared/skirmish/movement/plan';
import { fleesBy } from '#shared/skirmish/movement/travel';
import type { BattleView, DeployPrompt } from '#shared/skirmish/prompts';
import { planPlacement } from '#shared/skirmish/setup/placement';
import type { UnitId } from '#shared/skirmish/terms';
import { bodyOf, isFielded, nameOf, posed, unitOf } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import type { Focus } from '../focus';
import { offer } from './offer';
import { contactsOf, type Contact } from './unit';

export type GhostRequest = { unit: UnitId } & Pick<Focus, 'gait' | 'aim' | 'facing' | 'weapon'>;

export interface GhostAdvice {
  unit: UnitId;
  pose: Pose;
  /** The unit could not stand here at all. */
  illegal: boolean;
  verb: string;
  figures: string;
  reasons: string[];
  warnings: string[];
  /** Why the ghost has stopped short of the pointer. */
  limit: string | null;
  command: Command;
  /** Why it cannot be confirmed. */
  refused: string | null;
  contacts: Contact[];
}

type Sketch = Omit<GhostAdvice, 'unit' | 'contacts'>;

const BLANK = { illegal: false, figures: '', reasons: [], warnings: [], limit: null, refused: null };
const VERBS = { move: 'Move', boost: 'Boost', turn: 'Turn' };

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

function following(battle: BattleView, unit: Unit, plan: MovePlan): Sketch {
  const { gait, to, distance, allowance, reasons, danger, charges } = plan;
  const command: ActionCommand =
    gait === 'turn'
      ? { type: gait, unit: unit.id, facing: to.facing }
      : { type: gait, unit: unit.id, to: { x: to.x, z: to.z } };
  const foes = charges.map((id) => nameOf(battle, { id })).join(' and ');
  const left = Math.max(0, allowance - distance);
  return {
    ...BLANK,
    pose: to,
    verb: foes ? 'Charge' : VERBS[gait],
    figures: gait === 'turn' ? 'on the spot' : `${inches(distance)}″ of ${inches(allowance)}″, ${inches(left)}″ left`,
    reasons,
    warnings: [
      ...(foes ? [`This is a Charge: it will fight ${foes} at once.`] : []),
      ...(fleesBy(battle, unit, to) ? ['It is Routed, and leaves the battle on reaching its zone.'] : []),
      ...(danger ? [`It ends in Dangerous ground (${danger}), and takes 1 damage.`] : []),
    ],
    command,
    refused: offer(battle, '', command).refused,
  };
}

function moving(battle: BattleView, unit: Unit, { gait, aim, facing }: GhostRequest): Sketch {
  if (gait === 'turn' || !aim) {
    return following(battle, unit, planTurn(unit, facing ?? (aim ? bearing(unit.pose, aim) : unit.pose.facing)));
  }
  const wanted = planMove(battle, unit, gait, aim);
  if (!isRefusal(wanted)) return following(battle, unit, wanted);
  const shorter = furthestMove(battle, unit, gait, aim);
  if (shorter) return { ...following(battle, unit, shorter), limit: wanted.refused };
  const heading = gait === 'move' ? snapFacing(bearing(unit.pose, aim)) : unit.pose.facing;
  const command = { type: gait, unit: unit.id, to: aim };
  return { ...BLANK, verb: VERBS[gait], command, ...illegalAt(battle, aim, heading, wanted.refused) };
}

function sketch(battle: BattleView, unit: Unit, request: GhostRequest): Sketch | null {
  const { prompt } = battle;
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
