import type { Binding } from '../keys';

export function ControlsTable({ pointing, bindings }: { pointing: string[][]; bindings: Binding[] }) {
  const keys = bindings.map(({ keys: pressed, shownAs, does }) => [shownAs ?? pressed.join(' ').toUpperCase(), does]);
  return (
    <table>
      <tbody>
        {[...pointing, ...keys, ['?', 'Show this list']].map(([how, does]) => (
          <tr key={`${how} ${does}`}>
            <th scope="row">{how}</th>
            <td>{does}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
