import { isRefusal, type Refusal, refuse } from '#shared/engine/refusal';
import { whyCannotFly, whyCannotPivot } from '#shared/skirmish/air/flight';
import type { Battle, Grant, Unit } from '#shared/skirmish/battle';
import { anySays } from '#shared/skirmish/hooks/ask';
import { turnTurret } from '#shared/skirmish/sight/facing';
import { standingField } from '#shared/skirmish/terrain/standing';
import { nameOf, sheetOf } from '#shared/skirmish/units';
import { bombLoadsOn, gunsOn, isLoaded } from '#shared/skirmish/weapons';
import type { Mode } from '../focus';

/** One of the things that a unit does by pointing at the table. */
export interface OpenMode {
  mode: Mode;
  /** Why the unit cannot use it as it now is, whoever's turn it is. */
  refused: string | null;
}

const PACES = ['move', 'boost', 'flank'] as const;

function whyNoBombs(battle: Battle, unit: Unit): Refusal | undefined {
  const loads = bombLoadsOn(sheetOf(battle, unit));
  return loads.some((load) => isLoaded(unit, load)) ? undefined : refuse(`${nameOf(battle, unit)} has no bombs left.`);
}

function fitsMode({ allows, target }: Grant, mode: Mode): boolean {
  if (allows === 'fast') return mode !== 'boost' && mode !== 'flank';
  return allows === 'boost' ? mode === 'boost' : mode === 'terrain' && !target;
}

/** Those that the unit has at all, or that its granted action allows. */
export function modesOf(battle: Battle, unit: Unit): OpenMode[] {
  const sheet = sheetOf(battle, unit);
  const open = (mode: Mode, has: boolean, objection?: Refusal) =>
    has ? [{ mode, refused: objection?.refused ?? null }] : [];
  const hasStructures = standingField(battle).pieces.some(({ structure }) => structure);
  const traverse = turnTurret(battle, unit, { type: 'turret', unit: unit.id, facing: 0 });
  const modes = [
    ...PACES.flatMap((pace) => open(pace, Boolean(sheet[pace]), whyCannotFly(battle, unit, pace))),
    ...open(
      'turn',
      unit.altitude === null || anySays(battle, unit, 'liftsVertically', {}),
      whyCannotPivot(battle, unit),
    ),
    ...open('turret', anySays(battle, unit, 'hasTurret', {}), isRefusal(traverse) ? traverse : undefined),
    ...open('bomb-run', bombLoadsOn(sheet).length > 0, whyNoBombs(battle, unit)),
    ...open('terrain', battle.terms.options.shootTerrain && hasStructures && gunsOn(sheet).length > 0),
  ];
  const { grant } = battle;
  return grant?.unit === unit.id ? modes.filter(({ mode }) => fitsMode(grant, mode)) : modes;
}
