import type { Unit } from '../battle';
import { ask } from '../hooks/ask';
import { placementFrame } from '../placing/request';
import { type Play, rollTest } from '../play';
import { distanceAtScale } from '../scale';
import { around, escapeCraftOf } from '../transport/berths';

/** r.death-saves: the craft that the pilot gets away in, if any. It is still aboard, and waits to be put down. */
export function eject(play: Play, unit: Unit): Unit | undefined {
  const battle = play.state;
  const [[rule], craft] = [ask(battle, unit, 'ejects', {}), escapeCraftOf(battle, unit)];
  if (!rule || !craft) return undefined;
  const { needs, inches } = rule.value;
  if (!rollTest(play, unit, rule.source, { needs, passed: 'the pilot flies clear', failed: 'it jams' }))
    return undefined;

  Object.assign(craft, { health: { ...unit.health }, mind: { ...unit.mind } });
  const near = around(battle, unit, [craft], distanceAtScale(battle.terms, inches));
  play.call(placementFrame(battle, 'crash', [craft], { near }));
  return craft;
}
