import { ControlsTable } from '../../session/hud/controls-table';
import { Dialog } from '../../ui/dialog';
import { EDITOR_BINDINGS } from './keys';

const POINTING = [
  ['Click a piece', 'Select it; with Shift, add it or leave it out'],
  ['Drag a piece', 'Move it and its stack. It lands on a flat top or a hill. A finger drags only what is selected'],
  ['Drag a handle', 'Resize or turn. Shift keeps the proportions'],
  ['Drag the mat, or Shift-drag', 'Select all that is in a box'],
  ['Alt while dragging', 'Do not snap'],
  ['Middle-drag, Alt-drag the mat, or one finger', 'Pan'],
  ['Right-drag, or two fingers', 'Orbit'],
  ['Wheel, or pinch', 'Zoom'],
];

export function ControlsDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Controls" onClose={onClose}>
      <ControlsTable pointing={POINTING} bindings={EDITOR_BINDINGS} />
    </Dialog>
  );
}
