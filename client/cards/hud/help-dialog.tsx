import { ControlsTable } from '../../session/hud/controls-table';
import type { Binding } from '../../session/keys';
import { Dialog } from '../../ui/dialog';

const POINTING = [
  ['Click a card', 'Make its one move, choose among several, or learn why it has none'],
  ['Tap a card', 'Select it; tap it again, or its target, to make the move'],
  ['Drag a card', 'Play it, attack with it, or aim it at the card that it is dropped on'],
  ['Hover, hold Alt, or a long press', 'Enlarge a card'],
  ['Press a pile', 'Browse it'],
];

export function CardHelp({ bindings, onClose }: { bindings: Binding[]; onClose(): void }) {
  return (
    <Dialog title="Controls" onClose={onClose}>
      <ControlsTable pointing={POINTING} bindings={bindings} />
    </Dialog>
  );
}
