import { isOver, type MatchRecord } from '#shared/engine/record';
import { writeMatch } from '#shared/formats/write-match';
import { CopyField } from '../ui/copy-field';
import { Dialog } from '../ui/dialog';

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

function save(record: MatchRecord): void {
  const href = URL.createObjectURL(new Blob([writeMatch(record)], { type: 'application/json' }));
  const download = `${record.title.replace(/[^\p{L}\p{N}]+/gu, '-')}-${record.dice.seedHash.slice(0, 8)}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function ShareDialog({
  record,
  isLinked,
  onClose,
}: {
  record: MatchRecord;
  isLinked: boolean;
  onClose(): void;
}) {
  return (
    <Dialog title="Share or save" onClose={onClose}>
      {isLinked && <CopyField label="Replay link" value={location.origin + location.pathname + location.hash} />}
      <p>
        The match file opens on any Sortie server, from My tables.{' '}
        {isOver(record) ? (
          <>
            <code>sortie check FILE</code> verifies every die in it.
          </>
        ) : (
          'Until the match is over, it holds only what a spectator has seen, and no seed.'
        )}
      </p>
      <button className="primary" onClick={() => save(record)}>
        Save the match file
      </button>
    </Dialog>
  );
}
