import { useShallow } from 'zustand/react/shallow';
import { useFocus } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import type { Bench } from '../bench';
import { useEditor } from '../state';
import type { Handle } from './handle';
import { handlesOf } from './handles';

/** The handles as they are now, following a drag. */
export function useHandles(bench: Bench): Handle[] {
  useFocus(useShallow(({ tool, eyeView, selected }) => [tool, eyeView, selected]));
  useEditor(({ tool }) => tool);
  useWholeBattle();
  return handlesOf(bench, useEditor(({ draft }) => draft) ?? bench.desk.scenario);
}
