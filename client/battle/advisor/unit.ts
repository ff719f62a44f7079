import { isRefusal } from '#shared/engine/refusal';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { whoSays } from '#shared/skirmish/hooks/ask';
import { whyRooted } from '#shared/skirmish/movement/actions';
import { footingAt } from '#shared/skirmish/movement/footing';
import type { BattleView } from '#shared/skirmish/prompts';
import { sighting, type Sighting } from '#shared/skirmish/sight/sight';
import type { UnitId } from '#shared/skirmish/terms';
import { whyCannotAct } from '#shared/skirmish/turn/actions';
import { manoeuvresOf } from '#shared/skirmish/turn/manoeuvres';
import { canTakeAim, enemiesOf, isFielded, sheetOf, unitOf } from '#shared/skirmish/units';
import { isEquipped, isLoaded } from '#shared/skirmish/weapons';
import { abilitiesFor, compelledCharge } from './abilities';
import { modesOf, type OpenMode } from './modes';
import { offer, type Offered, whyNotNow } from './offer';

export interface Contact {
  enemy: UnitId;
  sees: Sighting;
  seenBy: Sighting;
}

export interface UnitAdvice {
  unit: UnitId;
  cannotAct: string | null;
  cannotMove: string | null;
  /** The Switch or Reload that each weapon is waiting for. */
  handling: Record<string, Offered>;
  modes: OpenMode[];
  /** Its manoeuvres, and its active abilities. */
  own: Offered[];
  idle: Offered;
  /** With no shots yet, to tell whether it can be fired now. Null for a unit that has no such rule. */
  salvo: Offered | null;
  contacts: Contact[];
}

/** Nearest first. The unit may be posed anywhere. */
export const contactsOf = (battle: Battle, unit: Unit): Contact[] =>
  enemiesOf(battle, unit)
    .map((enemy) => ({ enemy: enemy.id, sees: sighting(battle, unit, enemy), seenBy: sighting(battle, enemy, unit) }))
    .toSorted((a, b) => a.sees.distance - b.sees.distance);

/** The editor puts units anywhere, and says where the rules would not. */
export function whyNoFooting(battle: Battle, id: UnitId): string | null {
  const unit = unitOf(battle, id);
  const footing = footingAt(battle, unit, unit.pose);
  return isRefusal(footing) ? footing.refused : null;
}

export function adviseUnit(battle: BattleView, id: UnitId): UnitAdvice {
  const unit = unitOf(battle, id);
  const handling: UnitAdvice['handling'] = {};
  for (const weapon of sheetOf(battle, unit).weapons) {
    const about = { unit: id, weapon: weapon.id };
    if (!isEquipped(unit, weapon)) handling[weapon.id] = offer(battle, 'Switch', { type: 'switch-weapon', ...about });
    else if (!isLoaded(unit, weapon)) handling[weapon.id] = offer(battle, 'Reload', { type: 'reload', ...about });
  }
  const [salvo] = whoSays(battle, unit, 'firesSalvo', {});
  return {
    unit: id,
    cannotAct: whyCannotAct(battle, unit)?.refused ?? whyNotNow(battle),
    cannotMove: whyRooted(battle, unit)?.refused ?? null,
    handling,
    modes: isFielded(unit) ? modesOf(battle, unit) : [],
    own: [
      ...compelledCharge(battle, unit),
      ...manoeuvresOf(battle, unit).map(({ label, summary, command }) => ({
        ...offer(battle, label, command),
        summary,
      })),
      ...abilitiesFor(battle, unit),
    ],
    idle: offer(battle, 'Idle', { type: 'idle', unit: id }),
    salvo: salvo ? offer(battle, salvo, { type: 'salvo', unit: id, shots: [] }) : null,
    contacts: canTakeAim(battle, unit) ? contactsOf(battle, unit) : [],
  };
}
