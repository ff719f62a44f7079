import { Trash2 } from 'lucide-react';
import { isSameTile } from '#shared/campaign/tiles';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { MOST_BASES } from '#shared/formats/campaign-terms';
import { RequiredName } from '../builder/live-fields';
import { type Edit, withBase, withoutBase } from './painting';

interface BaseListProps {
  bases: CampaignMap['bases'];
  cursor: Tile;
  onCursor(tile: Tile): void;
  edit: Edit;
}

export function BaseList({ bases, cursor, onCursor, edit }: BaseListProps) {
  return (
    <section className="stack tight" aria-label="Bases">
      <h2>
        Bases{' '}
        <span className="quiet small">
          {bases.length} of at most {MOST_BASES}
        </span>
      </h2>
      <p className="quiet small">The side that holds every key Base wins.</p>
      <ul className="base-list">
        {bases.map(({ name, at, key }, index) => (
          <li key={index} aria-current={isSameTile(at, cursor)} onFocus={() => onCursor(at)}>
            <RequiredName
              label={at.join(', ')}
              value={name}
              onChange={(typed) => edit((map) => withBase(map, index, { name: typed }), `base ${index}`)}
            />
            <label>
              <input
                type="checkbox"
                aria-label={`Key: ${name}`}
                checked={key}
                onChange={() => edit((map) => withBase(map, index, { key: !key }))}
              />
              Key
            </label>
            <button
              className="icon"
              title="Remove"
              aria-label={`Remove ${name}`}
              onClick={() => edit((map) => withoutBase(map, index))}
            >
              <Trash2 size={16} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
