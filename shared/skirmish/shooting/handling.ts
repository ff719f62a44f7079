import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { whoSays } from '../hooks/ask';
import { note, type Action } from '../play';
import { hasTag, isEquipped, isLoaded, weaponOf } from '../weapons';

/** r.reload */
export function reload(battle: Battle, unit: Unit, command: CommandOf<'reload'>): Action | Refusal {
  const weapon = weaponOf(battle, unit, command.weapon);
  if (isRefusal(weapon)) return weapon;
  if (isLoaded(unit, weapon)) return refuse(`${weapon.name}: already loaded.`);
  if (unit.ammunition[weapon.id] === 'spent') return refuse(`${weapon.name}: used up for this battle.`);
  if (!isEquipped(unit, weapon)) return refuse(`${weapon.name}: not in hand. Switch Weapon first.`);

  const [quickenedBy] = hasTag(weapon, 'reload-slow') ? whoSays(battle, unit, 'reloadsQuickly', { weapon }) : [];
  const isSlow = hasTag(weapon, 'reload-slow') && !quickenedBy;
  const slowedBy = isSlow ? [] : whoSays(battle, unit, 'reloadsSlowly', {});
  const manner =
    slowedBy.length > 0 ? `, slowly (${slowedBy.join(', ')})` : quickenedBy && `, quickly (${quickenedBy})`;
  return {
    speed: isSlow || slowedBy.length > 0 ? 'slow' : 'fast',
    take(play) {
      delete unit.ammunition[weapon.id];
      note(play, unit, `reloads its ${weapon.name}${manner ?? ''}.`);
    },
  };
}

export function switchWeapon(battle: Battle, unit: Unit, command: CommandOf<'switch-weapon'>): Action | Refusal {
  const weapon = weaponOf(battle, unit, command.weapon);
  if (isRefusal(weapon)) return weapon;
  if (isEquipped(unit, weapon)) return refuse(`${weapon.name}: already equipped.`);
  if (unit.ammunition[weapon.id] === 'spent') return refuse(`${weapon.name}: used up for this battle.`);
  return {
    speed: 'fast',
    take(play) {
      unit.inHand = weapon.id;
      play.emit({ type: 'drawn', unit: unit.id, weapon: weapon.id, name: weapon.name });
    },
  };
}
