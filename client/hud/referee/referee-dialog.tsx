import { useState } from 'react';
import { useFocus } from '../../battle/focus';
import { hasOpponent } from '../../session/motions';
import { useSession } from '../../session/session';
import { Dialog } from '../../ui/dialog';
import { CommandPointsForm } from './command-points-form';
import { CoverForm } from './cover-form';
import { DiceForm } from './dice-form';
import { UnitForm } from './unit-form';

const FORMS = { 'A unit': UnitForm, Cover: CoverForm, 'Command Points': CommandPointsForm, 'Loose dice': DiceForm };

type Topic = keyof typeof FORMS;

export default function RefereeDialog({ onClose }: { onClose(): void }) {
  const [topic, setTopic] = useState<Topic>(useFocus.getState().target ? 'Cover' : 'A unit');
  const asks = useSession(hasOpponent);
  const Form = FORMS[topic];
  return (
    <Dialog title="Overrule the referee" onClose={onClose}>
      <p className="quiet">
        For a wrong call or a house rule. {asks && 'Everyone must agree first. '}It goes in the log.
      </p>
      <div className="row tight fill">
        {(Object.keys(FORMS) as Topic[]).map((each) => (
          <button key={each} aria-pressed={each === topic} onClick={() => setTopic(each)}>
            {each}
          </button>
        ))}
      </div>
      <Form />
    </Dialog>
  );
}
