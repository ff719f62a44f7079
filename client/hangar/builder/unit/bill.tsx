import type { Line } from '#shared/skirmish/armies/editing/survey';

export function Bill({ line: { bill, points } }: { line: Line }) {
  return (
    <table className="unit-bill small">
      <caption>
        <h3>Bill</h3>
      </caption>
      <tbody>
        {bill.map((charge, index) => (
          <tr key={index}>
            <th scope="row">{charge.name}</th>
            <td>{charge.points}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">In all</th>
          <td>{points}</td>
        </tr>
      </tfoot>
    </table>
  );
}
