import type { Unit } from '../battle';
import type { Consequence } from './consequence';
import type { Asked } from './rule';
import type { AboutShooting } from './turn-questions';

/** r.free-shots */
export const shotForKill = ({ id: unit }: Unit, weapons: string[], { free }: AboutShooting): Consequence[] | false =>
  !free && weapons.length > 0 && [{ type: 'grant', unit, allows: 'shoot', weapons, loads: true }];

/** r.free-boost */
export const boostForDamage = ({ battle, self, damaged }: Asked & AboutShooting): Consequence[] | false =>
  damaged && battle.seat === self.seat && [{ type: 'grant', unit: self.id, allows: 'boost' }];
