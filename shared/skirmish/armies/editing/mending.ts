import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { ArmyUnit } from '../../../formats/army';
import { patched } from '../../../formats/patched';
import { abilities } from '../../abilities/all';
import { SHIELDS } from '../../attack/shields';
import { counted } from '../../figures';
import { type Content, sheetFor, swarmsFor } from '../sheet';
import { pointsWithSwarms } from './pricing';
import { bareUnit } from './units';

export interface Mended {
  unit: ArmyUnit;
  /** What it named that is no longer on offer. */
  lost: string[];
}

function whyUnusable(bare: ArmyUnit, content: Content): Refusal | undefined {
  const profile = content.profiles.get(bare.profile);
  if (!profile) return refuse(`The profile "${bare.profile}" no longer exists. Remove the unit.`);
  if (profile.launcher && !content.profiles.has(profile.launcher.swarm))
    return refuse(`${profile.name} launches a swarm that no longer exists. Mend its profile, or remove the unit.`);
  const fault = [sheetFor(bare, content), swarmsFor(bare, 0, content)].find(isRefusal);
  return fault && refuse(`${profile.name} cannot be used. ${fault.refused} Mend its profile, or remove the unit.`);
}

/** Drops the picks that a unit's profile no longer offers. Each is tried alone, so the pricing decides. */
export function mendUnit(unit: ArmyUnit, content: Content): Mended | Refusal {
  const bare = bareUnit(unit.profile);
  const unusable = whyUnusable(bare, content);
  if (unusable) return unusable;
  if (pointsWithSwarms(unit, content) !== undefined) return { unit, lost: [] };

  const lost: string[] = [];
  function stands(pick: Partial<ArmyUnit>, what: string): boolean {
    const isOffered = pointsWithSwarms({ ...bare, ...pick }, content) !== undefined;
    if (!isOffered) lost.push(what);
    return isOffered;
  }
  const one = <Key extends keyof ArmyUnit>(key: Key, what: string) =>
    stands({ [key]: unit[key] }, what) ? unit[key] : undefined;
  const named = (id: string) => abilities.get(id)?.name ?? `"${id}"`;
  const picks = (key: 'traits' | 'mods' | 'heroics') =>
    unit.pilot[key]?.filter((id) => stands({ pilot: { traits: [], [key]: [id] } }, `the pilot’s ${named(id)}`));

  const mended = patched(unit, {
    weapons: unit.weapons.filter((id) => stands({ weapons: [id] }, `the weapon "${id}"`)),
    abilities: unit.abilities?.filter((id) => stands({ abilities: [id] }, `the option of ${named(id)}`)),
    without: unit.without?.filter((id) => stands({ without: [id] }, `leaving off ${named(id)}`)),
    shield: unit.shield && one('shield', `a ${SHIELDS[unit.shield].name} shield`),
    sd: one('sd', 'an SD version'),
    commando: one('commando', 'Commando training'),
    swarms: one('swarms', `room for ${counted(unit.swarms ?? 0, 'swarm')}`),
    pilot: patched(unit.pilot, { traits: picks('traits') ?? [], mods: picks('mods'), heroics: picks('heroics') }),
  });
  return { unit: mended, lost };
}
