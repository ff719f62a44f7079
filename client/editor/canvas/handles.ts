import { bestBy } from '#shared/engine/collections';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { useFocus } from '../../battle/focus';
import type { Bench } from '../bench';
import { useEditor } from '../state';
import { isOn, pieceUnder, pixelsFrom, type Aim } from './aim';
import type { Handle } from './handle';
import { markHandles } from './mark-handles';
import { pieceHandles } from './piece-handles';
import { benchNow } from './pointing';
import { unitHandles } from './units';

/** From nearly straight above, an upright drag means nothing. */
const STEEPEST = -0.96;

/** Those of whatever is selected, or else those of the zones and the objective. */
export function handlesOf(bench: Bench, scenario: ScenarioWithMap): Handle[] {
  const { tool, eyeView, selected } = useFocus.getState();
  if (tool !== 'play' || eyeView || useEditor.getState().tool.kind !== 'select') return [];
  if (selected) return unitHandles(selected);
  if (bench.selection.length > 0) return pieceHandles({ ...bench, pieces: scenario.map.terrain });
  return bench.desk.scope === 'scenario' ? markHandles(scenario) : [];
}

export function handleUnder(aim: Aim): Handle | undefined {
  // Or a small piece would be all handles, and could not be moved.
  const isOnPiece = benchNow().selection.includes(pieceUnder(aim, benchNow())?.index ?? -1);
  const near = handlesOf(benchNow(), benchNow().desk.scenario).filter(
    ({ at, look }) => isOn(aim, at, isOnPiece) && (look !== 'height' || aim.ray.direction.y > STEEPEST),
  );
  return bestBy(near, ({ at }) => -pixelsFrom(aim, at));
}
