import { counted } from '#shared/skirmish/figures';
import type { Ability } from '#shared/skirmish/hooks/rule';
import { Option } from '../option';

interface PickShelfProps {
  title: string;
  rules: Ability[];
  taken: string[];
  most: number;
  /** False where the rank pays for them. */
  isPriced: boolean;
  onToggle(id: string): void;
}

/** Closed, it names what is taken. Open, it lists all there is. */
export function PickShelf({ title, rules, taken, most, isPriced, onToggle }: PickShelfProps) {
  const held = rules.filter(({ id }) => taken.includes(id));
  return (
    <details className="pick-shelf">
      <summary>
        <strong>{title}</strong>{' '}
        <span className={held.length > most ? 'price bad' : 'price'}>
          {held.length} of {most}
        </span>
        <span className="small quiet">{held.map(({ name }) => name).join(', ')}</span>
      </summary>
      {rules.map(({ id, name, summary, points, rare, heroicLevels = 1 }) => (
        <Option
          key={id}
          name={name}
          mark={rare ? 'Rare' : heroicLevels > 1 && counted(heroicLevels, 'level')}
          points={isPriced ? points : undefined}
          on={taken.includes(id)}
          disabled={!taken.includes(id) && held.length >= most}
          onChange={() => onToggle(id)}
        >
          {summary}
        </Option>
      ))}
    </details>
  );
}
