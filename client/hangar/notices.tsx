import { X } from 'lucide-react';
import { useLocation } from 'wouter';
import { titleOf } from './files';
import { shelfOf } from './shelves';
import { restore, useHangar } from './store';

const dismiss = (notice: string) =>
  useHangar.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }));

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <button className="icon" aria-label="Dismiss" onClick={onClick}>
      <X size={16} />
    </button>
  );
}

/** Conflicts, and the last deletion. */
export function Notices() {
  const notices = useHangar((hangar) => hangar.notices);
  const removed = useHangar((hangar) => hangar.removed.at(-1));
  const [path] = useLocation();
  return (
    <div className="hangar-notices stack tight" aria-live="polite">
      {notices.map((notice, index) => (
        <div key={index} className="notice row">
          <span className="grow">{notice}</span>
          <Dismiss onClick={() => dismiss(notice)} />
        </div>
      ))}
      {removed && path === shelfOf(removed.file) && (
        <div className="notice row">
          <span className="grow">
            Deleted <bdi>{titleOf(removed.file)}</bdi>.
          </span>
          <button aria-label={`Undo deleting ${titleOf(removed.file)}`} onClick={restore}>
            Undo
          </button>
          <Dismiss onClick={() => useHangar.setState({ removed: [] })} />
        </div>
      )}
    </div>
  );
}
