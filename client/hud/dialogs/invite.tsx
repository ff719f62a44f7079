import { useSession } from '../../battle/session';
import { useBattle } from '../../battle/stage';
import { Dialog } from '../../ui/dialog';
import { InviteLinks } from '../invite-links';

export function InviteDialog({ onClose }: { onClose(): void }) {
  const table = useSession((session) => session.table);
  const terms = useBattle((battle) => battle.terms);
  return (
    <Dialog title="Invite" onClose={onClose}>
      {table && <InviteLinks table={table} terms={terms} />}
    </Dialog>
  );
}
