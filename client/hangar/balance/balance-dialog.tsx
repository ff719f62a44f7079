import { isArmy, type Item } from '#shared/protocol/hangar';
import { Dialog } from '../../ui/dialog';
import { titleOf } from '../files';
import { ArmyCheck } from './army-check';
import { CheckForm } from './check-form';
import './balance.css';

/** For an army or a scenario. */
export default function BalanceDialog({ id, file, onClose }: Pick<Item, 'id' | 'file'> & { onClose(): void }) {
  return (
    <Dialog
      title={
        <>
          Balance check: <bdi>{titleOf(file)}</bdi>
        </>
      }
      onClose={onClose}
    >
      {isArmy(file) ? (
        <ArmyCheck id={id} army={file} />
      ) : (
        <CheckForm
          about="The computer plays every side of this scenario many times, and counts who wins."
          contest={{ scenario: { hangar: id } }}
        />
      )}
    </Dialog>
  );
}
