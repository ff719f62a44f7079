import type { Seat } from '../engine/game';
import { listed, withSign } from '../engine/words';
import type { Play } from './play';
import { sheetOf } from './sheets';
import { closeRanks, shiftPilots } from './teams';
import { sideOf, type Team, type War } from './war';

/** What an event or a capture does. The last three are to every unit or pilot of the Team. */
export interface Toll {
  requisition?: number;
  warEffort?: number;
  health?: number;
  mind?: number;
  integrity?: number;
}

const NAMES: Record<keyof Toll, string> = {
  requisition: 'Requisition',
  warEffort: 'War Effort',
  integrity: 'Integrity',
  health: 'Health',
  mind: 'Mind',
};

export const tollInWords = (toll: Toll): string =>
  listed(
    Object.entries(NAMES).flatMap(([key, name]) => {
      const amount = toll[key as keyof Toll];
      return amount ? `${name} ${withSign(amount)}` : [];
    }),
  );

/** r.war-effort */
export function shiftTracks(war: War, seat: Seat, { requisition = 0, warEffort = 0 }: Toll): void {
  const side = sideOf(war, seat);
  side.requisition = Math.max(0, side.requisition + requisition);
  side.warEffort = Math.max(0, side.warEffort + warEffort);
}

/** r.events: no unit is destroyed off the field. */
export function takeToll(play: Play, team: Team, toll: Toll): void {
  const war = play.state;
  shiftTracks(war, team.seat, toll);
  for (const unit of toll.integrity ? team.units : []) {
    const most = sheetOf(war, team, unit).integrity - 1;
    unit.damage = Math.max(0, Math.min(most, unit.damage - (toll.integrity ?? 0)));
  }
  shiftPilots(play, team, toll);
  closeRanks(play, [team]);
}
