import type { Trial } from '#shared/skirmish/armies/design-trial';

export function Bill({ trial: { sheet, bill } }: { trial: Trial }) {
  return (
    <table className="design-bill" aria-label="Points">
      <tbody>
        {bill.map(({ name, points }, index) => (
          <tr key={index}>
            <th scope="row">
              {name}
              {index === 0 && sheet.shield && ', with the shield'}
            </th>
            <td>{`${points}`.replace('-', '−')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
