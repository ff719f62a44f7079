import type { Army } from '#shared/formats/army';
import type { BalanceRequest } from '#shared/protocol/requests';
import { Dialog } from '../../ui/dialog';
import { ArmyCheck } from './army-check';
import { CheckForm } from './check-form';
import './balance.css';

interface BalanceDialogProps {
  name: string;
  subject: { id: string; army: Army } | Pick<BalanceRequest, 'scenario'>;
  onClose(): void;
}

export default function BalanceDialog({ name, subject, onClose }: BalanceDialogProps) {
  return (
    <Dialog
      title={
        <>
          Balance check: <bdi>{name}</bdi>
        </>
      }
      onClose={onClose}
    >
      {'army' in subject ? (
        <ArmyCheck {...subject} />
      ) : (
        <CheckForm
          about="The computer plays every side of this scenario many times, and counts who wins."
          contest={subject}
        />
      )}
    </Dialog>
  );
}
