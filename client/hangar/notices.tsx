import { X } from 'lucide-react';
import { titleOf } from './files';
import { forgetRemoved, restore, useHangar } from './store';

const dismiss = (notice: string) =>
  useHangar.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }));

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <button className="icon" aria-label="Dismiss" onClick={onClick}>
      <X size={16} />
    </button>
  );
}

/** Conflicts, and deletions that can be undone. */
export function Notices() {
  const notices = useHangar((hangar) => hangar.notices);
  const removed = useHangar((hangar) => hangar.removed);
  return (
    <div className="hangar-notices stack tight" aria-live="polite">
      {notices.map((notice, index) => (
        <div key={index} className="notice row">
          <span className="grow">{notice}</span>
          <Dismiss onClick={() => dismiss(notice)} />
        </div>
      ))}
      {removed.map(({ id, file }) => (
        <div key={id} className="notice row">
          <span className="grow">
            Deleted <bdi>{titleOf(file)}</bdi>.
          </span>
          <button aria-label={`Undo deleting ${titleOf(file)}`} onClick={() => restore(id)}>
            Undo
          </button>
          <Dismiss onClick={() => forgetRemoved(id)} />
        </div>
      ))}
    </div>
  );
}
