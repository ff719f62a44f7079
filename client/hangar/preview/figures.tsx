import type { Sheet } from '#shared/skirmish/terms';
import './preview.css';
import { figuresOf } from './sheet-facts';

export function Figures({ sheet }: { sheet: Sheet }) {
  return (
    <dl className="sheet-figures">
      {figuresOf(sheet).map(([name, value]) => (
        <div key={name}>
          <dt className="quiet small">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
