import type { Point3 } from '#shared/geometry/measure';
import { MOST_PINNED_RULERS, MOST_RULER_POINTS } from '#shared/protocol/limits';
import type { RulerPoint } from '#shared/skirmish/ruler';
import { focus, useFocus, type Focus } from './focus';
import { notify } from '../session/session';

export const NO_RULER = { ruler: [], rulerEnd: null } satisfies Partial<Focus>;

export const liveRuler = ({ ruler, rulerEnd }: Pick<Focus, 'ruler' | 'rulerEnd'>): RulerPoint[] =>
  rulerEnd && ruler.length > 0 && ruler.length < MOST_RULER_POINTS ? [...ruler, rulerEnd] : ruler;

export function toggleTool(tool: Focus['tool']): void {
  focus({ ...NO_RULER, tool: useFocus.getState().tool === tool ? 'play' : tool, eyeView: false });
}

export function addWaypoint(point: RulerPoint): void {
  const { ruler } = useFocus.getState();
  if (ruler.length < MOST_RULER_POINTS) focus({ ruler: [...ruler, point], rulerEnd: null });
  else notify(`A ruler has at most ${MOST_RULER_POINTS} points.`);
}

export function pinRuler(): void {
  const { ruler, pinned } = useFocus.getState();
  if (ruler.length < 2) return;
  if (pinned.length < MOST_PINNED_RULERS) focus({ ...NO_RULER, pinned: [...pinned, ruler] });
  else notify(`At most ${MOST_PINNED_RULERS} rulers can be pinned. Unpin them to make room.`);
}

export function ping(at: Point3): void {
  const { tool, ping: last } = useFocus.getState();
  focus({ ping: { at, count: (last?.count ?? 0) + 1 }, tool: tool === 'ping' ? 'play' : tool });
}
