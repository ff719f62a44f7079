import { usePlayback } from '../../battle/playback';
import { useSession } from '../../battle/session';
import { useWholeBattle } from '../../battle/stage';
import { Dialog } from '../../ui/dialog';
import { Briefing } from '../briefing/briefing';

export function BriefingDialog({ onClose }: { onClose(): void }) {
  const battle = useWholeBattle();
  const seated = useSession(({ table }) => table?.seats);
  const recorded = usePlayback(({ replay }) => replay?.record.seats);
  return (
    <Dialog title={`Briefing: ${battle.terms.name}`} wide onClose={onClose}>
      <Briefing battle={battle} seats={seated ?? recorded ?? []} inFull />
    </Dialog>
  );
}
