import { NameField } from '../../ui/name-field';
import { Failure } from '../../ui/states';

interface OpenerProps {
  name: string;
  /** Why the table cannot be opened as it is. */
  obstacle: string | undefined;
  busy: boolean;
  error: string | null;
  onName(name: string): void;
}

/** The foot of a new table's form. */
export function Opener({ name, obstacle, busy, error, onName }: OpenerProps) {
  return (
    <div className="card stack opener">
      <Failure message={error} />
      <div className="row">
        <NameField name={name} onChange={onName} />
        <output className="warning grow">{obstacle}</output>
        <button className="primary big" disabled={busy || obstacle !== undefined}>
          Open the table
        </button>
      </div>
    </div>
  );
}
