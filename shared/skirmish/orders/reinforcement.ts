import type { Unit } from '../battle';
import { placementFrame } from '../placing/request';
import type { Play } from '../play';
import { freshUnit } from '../setup/fresh-unit';
import { generatePilot } from '../setup/muster';
import { forceOf, sheetOf } from '../units';

/** r.reserves. A unit that only withdrew to rearm keeps its pilot (option.rearm). */
export function returnToField(play: Play, unit: Unit): void {
  const battle = play.state;
  const { status, health, mind, replacementPilot, integrity, limbs, wounds } = unit;
  Object.assign(
    unit,
    freshUnit(sheetOf(battle, unit), unit.id, unit.seat),
    status === 'withdrawn' ? { health, mind, replacementPilot } : { replacementPilot: true },
    // campaign.persistence: only a Base repairs.
    battle.terms.campaign && { integrity, limbs, wounds },
  );
  if (status !== 'withdrawn') generatePilot(play, unit);
  play.call(placementFrame(battle, 'return', [unit], { zone: forceOf(battle, unit.seat).zone }));
}
