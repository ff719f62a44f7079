import { angleBetween, bearing, snapFacing } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import { inAtmosphere } from '#shared/skirmish/conditions/atmosphere';
import { foesInRange } from '#shared/skirmish/melee/range';
import { type BattleView, unitsAskedFor } from '#shared/skirmish/prompts';
import { turretFacing } from '#shared/skirmish/sight/facing';
import type { UnitId } from '#shared/skirmish/terms';
import { inSpace, isAirborne, isFielded, unitOf } from '#shared/skirmish/units';
import { arriving, placingByAgreement } from './arrival';
import { type ComingDrift, comingDrifts } from './coming-drifts';
import { bombing, drifting } from './flying';
import { driftWarning } from './hazards';
import { flyingTo, moving, turning } from './moving';
import { offer } from './offer';
import { blankFor, type GhostRequest, type Sketch } from './sketch';
import { supposing } from './supposing';
import { type Contact, contactsOf } from './unit';

export interface GhostAdvice extends Sketch {
  unit: UnitId;
  contacts: Contact[];
  /** In space, the Drift that it would make next. */
  nextDrift: ComingDrift | undefined;
}

function traversing(battle: BattleView, unit: Unit, facing: number): Sketch {
  const command = { type: 'turret' as const, unit: unit.id, facing };
  const turret = turretFacing(unit, facing);
  const figures = `${Math.round(angleBetween(turret, 0))}° off the hull, for free`;
  return {
    ...blankFor(unit),
    turret,
    verb: 'Turret',
    figures,
    turns: true,
    command,
    refused: offer(battle, '', command).refused,
  };
}

function sketch(battle: BattleView, unit: Unit, request: GhostRequest): Sketch | null {
  const { prompt } = battle;
  const { mode, aim, facing, weapon } = request;
  if (request.placing && aim) return placingByAgreement(battle, unit, aim, facing ?? unit.pose.facing);
  if (prompt?.kind === 'deploy' && prompt.units.includes(unit.id))
    return aim || isFielded(unit) ? arriving(battle, prompt, unit, request) : null;
  if (!isFielded(unit) || mode === 'terrain') return null;
  if (aim && unitsAskedFor(prompt).includes(unit.id)) return drifting(battle, unit, aim);

  const heading = facing ?? (aim ? snapFacing(bearing(unit.pose, aim)) : unit.pose.facing);
  if (mode === 'turret') return traversing(battle, unit, heading);
  if (mode === 'bomb-run') return bombing(battle, unit, weapon ?? '', heading);
  if (mode === 'turn' || !aim) return turning(battle, unit, heading);
  return isAirborne(unit) ? flyingTo(battle, unit, mode, aim, facing) : moving(battle, unit, mode, aim);
}

export function adviseGhost(now: BattleView, request: GhostRequest): GhostAdvice | null {
  const { unit: id } = request;
  const ghost = sketch(now, unitOf(now, id), request);
  if (!ghost || ghost.illegal) return ghost && { ...ghost, unit: id, contacts: [], nextDrift: undefined };

  const battle = supposing(now, id, ghost);
  const unit = unitOf(battle, id);
  // A fight stops those who are in it, and the atmosphere throws a unit back.
  const nextDrift =
    inSpace(battle) &&
    foesInRange(battle, unit).length === 0 &&
    !(isFielded(unitOf(now, id)) && inAtmosphere(battle, unit, unit.pose))
      ? comingDrifts(battle).find((drift) => drift.unit === id)
      : undefined;
  const warnings = [...ghost.warnings, ...driftWarning(battle, nextDrift)];
  return { ...ghost, warnings, unit: id, contacts: contactsOf(battle, unit), nextDrift };
}
