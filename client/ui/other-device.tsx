import { playerKey } from '../net/identity';
import { CopyField } from './copy-field';

/** Offers the private link. */
export function OtherDevice({ summary, opens }: { summary: string; opens?: 'hangar' }) {
  return (
    <details className="card">
      <summary>{summary}</summary>
      <div className="stack">
        <p className="quiet">
          This browser holds your seats and your hangar. The private link gives them to another browser, so keep it to
          yourself.
        </p>
        <CopyField
          label="Private link"
          value={`${location.origin}/key#key=${playerKey()}${opens ? `&opens=${opens}` : ''}`}
        />
      </div>
    </details>
  );
}
