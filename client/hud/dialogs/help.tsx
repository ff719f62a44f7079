import { BINDINGS } from '../../table/input/keys';
import { Dialog } from '../../ui/dialog';

const POINTING = [
  ['Click a unit', 'Select it, or aim at it; click again to fire'],
  ['Drag a unit', 'Try a move with its ghost'],
  ['Click the table', 'Put the ghost there, or aim a turret or a Bombing Run that way'],
  ['Drag the table', 'Pan'],
  ['Right-drag, or two fingers', 'Orbit'],
  ['Wheel, or pinch', 'Zoom'],
];

export function HelpDialog({ onClose }: { onClose(): void }) {
  const keys = BINDINGS.map(({ keys: pressed, shownAs, does }) => [shownAs ?? pressed.join(' ').toUpperCase(), does]);
  return (
    <Dialog title="Controls" onClose={onClose}>
      <p>
        Each turn, every unit takes two Fast actions (Move, Turn, Shoot, Switch, a quick Reload) or one Slow one. Its
        sheet has a button for all else that it can do.
      </p>
      <table>
        <tbody>
          {[...POINTING, ...keys, ['?', 'Show this list']].map(([how, does]) => (
            <tr key={how}>
              <th scope="row">{how}</th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
