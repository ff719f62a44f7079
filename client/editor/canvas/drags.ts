import { isRefusal, type Refusal } from '#shared/engine/refusal';
import type { MapPiece } from '#shared/formats/map';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import type { Drag } from '../../table/input/gestures';
import { commit, withTerrain, type Bench } from '../bench';
import { useEditor } from '../state';
import type { Aim } from './aim';
import { benchNow, usePointing } from './pointing';

export function abandonDrag(): void {
  usePointing.setState({ dragging: false, box: null });
  useEditor.setState({ draft: null });
}

interface Steps {
  begin?(): void;
  move(to: Aim): void;
  end?(at: Aim): void;
}

/** A drag that Esc, or the browser, may break off. It keeps up with a table that changes under it, as by Q or E. */
export function dragOf({ begin, move, end }: Steps): Drag<Aim> {
  let last: Aim | undefined;
  let stop: (() => void) | undefined;
  const follow = () => last && usePointing.getState().dragging && move(last);
  return {
    begin() {
      usePointing.setState({ dragging: true, hovered: null });
      begin?.();
      stop = usePointing.subscribe(({ bench }, before) => bench?.pieces !== before.bench?.pieces && follow());
    },
    move(to) {
      last = to;
      follow();
    },
    end(at) {
      stop?.();
      if (at && usePointing.getState().dragging) end?.(at);
      abandonDrag();
    },
  };
}

/** Shows an edit as a draft while the button is down, and makes it on release. */
export const piecesDrag = (edit: (bench: Bench, to: Aim) => MapPiece[] | Refusal, begin?: () => void): Drag<Aim> =>
  dragOf({
    begin,
    move(to) {
      const pieces = edit(benchNow(), to);
      if (!isRefusal(pieces)) useEditor.setState({ draft: withTerrain(benchNow().desk.scenario, pieces) });
    },
    end: (at) => commit(benchNow(), edit(benchNow(), at)),
  });

export const scenarioDrag = (
  edit: (scenario: ScenarioWithMap, to: Aim) => ScenarioWithMap,
  begin?: () => void,
): Drag<Aim> =>
  dragOf({
    begin,
    move: (to) => useEditor.setState({ draft: edit(benchNow().desk.scenario, to) }),
    end: (at) => benchNow().desk.change(edit(benchNow().desk.scenario, at)),
  });
