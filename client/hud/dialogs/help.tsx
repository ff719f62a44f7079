import { BINDINGS } from '../../table/input/keys';
import { Dialog } from '../../ui/dialog';
import { ControlsTable } from '../../session/hud/controls-table';

const POINTING = [
  ['Click a unit', 'Select it, or aim at it; click again to fire'],
  ['Drag a unit', 'Try a move with its ghost'],
  ['Click the table', 'Put the ghost there, or aim a turret or a Bombing Run that way'],
  ['Drag the table', 'Pan'],
  ['Right-drag, or two fingers', 'Orbit'],
  ['Wheel, or pinch', 'Zoom'],
];

export function HelpDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Controls" onClose={onClose}>
      <p>
        Each turn, every unit takes two Fast actions (Move, Turn, Shoot, Switch, a quick Reload) or one Slow one. Its
        sheet has a button for all else that it can do.
      </p>
      <ControlsTable pointing={POINTING} bindings={BINDINGS} />
    </Dialog>
  );
}
