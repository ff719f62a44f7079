import type { UnitId } from '#shared/skirmish/terms';
import { bodyOf, fielded } from '#shared/skirmish/units';
import { useFocus } from '../battle/focus';
import { shownBattle, useStage } from '../battle/stage';
import { stanceOf } from './motion';
import { terrainUniforms } from './terrain-material';

/** Who is moving, or attacking whom, while that is being played or waits on a choice. */
function actors(): UnitId[] {
  const { cue, log } = useStage.getState();
  if (cue?.event.type === 'moved') return [cue.event.unit];
  if (!cue && shownBattle().prompt?.kind !== 'choice') return [];
  const latest = log.findLast(({ type }) => type === 'attack' || type === 'moved' || type === 'turn');
  if (latest?.type === 'attack') return [latest.plan.attacker, latest.plan.target];
  return latest?.type === 'moved' ? [latest.unit] : [];
}

/** Fades the terrain in front of the units that matter now. An eye view must show all that hides them. */
export function aimPeepholes(): void {
  const battle = shownBattle();
  const { selected, target, eyeView } = useFocus.getState();
  const wanted = eyeView ? [] : [selected, target, ...actors()];
  const units = fielded(battle).filter(({ id }) => wanted.includes(id));
  terrainUniforms.peepholes.value.forEach((peephole, index) => {
    const unit = units[index];
    if (!unit) return void peephole.setW(0);
    const [{ x, y, z }, { height }] = [stanceOf(unit), bodyOf(battle, unit)];
    peephole.set(x, y + height / 2, z, height * 0.8);
  });
}
