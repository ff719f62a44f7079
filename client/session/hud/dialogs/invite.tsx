import { useSession } from '../../session';
import { usePresenter, useShowing } from '../showing';
import { Dialog } from '../../../ui/dialog';
import { InviteLinks } from '../invite-links';

export default function InviteDialog({ onClose }: { onClose(): void }) {
  const table = useSession((session) => session.table);
  const { teamLabelOf } = usePresenter();
  const view = useShowing(({ shown }) => shown);
  return (
    <Dialog title="Invite" onClose={onClose}>
      {table && view && <InviteLinks table={table} teamLabelAt={(seat) => teamLabelOf?.(view, seat)} />}
    </Dialog>
  );
}
