import { CircleHelp, Eye, Magnet, PersonStanding, Ruler, ScanEye, SquareDashedMousePointer } from 'lucide-react';
import { focus, useFocus } from '../../battle/focus';
import { toggleEyeView } from '../../battle/intents';
import { toggleTool } from '../../battle/measuring';
import { IconButton } from '../../ui/icon-button';
import { CameraButtons } from '../../hud/toolbar';
import { useEditor } from '../state';
import { toggleSnapping, toggleSuitTool } from './keys';

export function TableTools({ onHelp }: { onHelp(): void }) {
  const measuring = useFocus(({ tool }) => tool === 'ruler');
  const showsField = useFocus(({ sightField }) => sightField !== null);
  const eyeView = useFocus((now) => now.eyeView);
  const droppingSuit = useEditor(({ tool }) => tool.kind === 'suit');
  const snapping = useEditor((editor) => editor.snapping);
  const several = useEditor((editor) => editor.selectingSeveral);
  const toggleSeveral = () => useEditor.setState({ selectingSeveral: !several });
  const toggleField = () => focus({ sightField: showsField ? null : 'unit' });
  return (
    <nav className="panel toolbar" aria-label="Table tools">
      <IconButton
        icon={SquareDashedMousePointer}
        label="Select several"
        caption="Several"
        hotkey="Shift"
        pressed={several}
        onClick={toggleSeveral}
      />
      <IconButton
        icon={Magnet}
        label="Snap to the grid"
        caption="Snap"
        hotkey="G"
        pressed={snapping}
        onClick={toggleSnapping}
      />
      <IconButton
        icon={PersonStanding}
        label="Test suit"
        caption="Suit"
        hotkey="U"
        pressed={droppingSuit}
        onClick={toggleSuitTool}
      />
      <IconButton
        icon={Ruler}
        label="Measure"
        caption="Measure"
        hotkey="M"
        pressed={measuring}
        onClick={() => toggleTool('ruler')}
      />
      <IconButton icon={ScanEye} label="Sight field" caption="Field" pressed={showsField} onClick={toggleField} />
      <IconButton icon={Eye} label="Eye view" caption="Eye" hotkey="V" pressed={eyeView} onClick={toggleEyeView} />
      <CameraButtons />
      <IconButton icon={CircleHelp} label="Controls" hotkey="?" onClick={onHelp} />
    </nav>
  );
}
