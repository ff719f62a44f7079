import type { Editing } from '../building';
import { AbilityOptions } from './ability-options';
import { GroupOptions } from './group-options';
import { RoleOptions } from './role-options';
import { ShieldOptions } from './shield-options';
import { WeaponOptions } from './weapon-options';

export function LoadTab(editing: Editing) {
  return (
    <>
      <WeaponOptions {...editing} />
      <ShieldOptions {...editing} />
      <AbilityOptions {...editing} />
      <RoleOptions {...editing} />
      <GroupOptions {...editing} />
    </>
  );
}
