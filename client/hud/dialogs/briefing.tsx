import { useSeats } from '../../session/hud/showing';
import { useWholeBattle } from '../../battle/stage';
import { Dialog } from '../../ui/dialog';
import { Briefing } from '../briefing/briefing';

export function BriefingDialog({ onClose }: { onClose(): void }) {
  const battle = useWholeBattle();
  const seats = useSeats();
  return (
    <Dialog title={`Briefing: ${battle.terms.name}`} wide onClose={onClose}>
      <Briefing battle={battle} seats={seats ?? []} inFull />
    </Dialog>
  );
}
