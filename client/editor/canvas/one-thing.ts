import { focus, select, useFocus } from '../../battle/focus';
import { NO_RULER } from '../../battle/measuring';
import { SELECT, selectPieces, setTool, useEditor } from '../state';

/** The editor's tools and the battle's put each other down, whoever takes them up. Returns the function that stops. */
export function doOneThingAtATime(): () => void {
  const stops = [
    useEditor.subscribe(({ tool, selected }, before) => {
      if (tool !== before.tool && tool.kind !== 'select') focus({ ...NO_RULER, tool: 'play', eyeView: false });
      if (selected !== before.selected && selected.places.length > 0) select(null);
      if (tool.kind !== 'select' && before.tool.kind === 'select') selectPieces([], []);
    }),
    useFocus.subscribe(({ tool, eyeView }, before) => {
      if ((tool === 'ruler' && before.tool !== 'ruler') || (eyeView && !before.eyeView)) setTool(SELECT);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
