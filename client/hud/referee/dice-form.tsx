import { useState } from 'react';
import { LONGEST_PURPOSE, MOST_LOOSE_DICE } from '#shared/protocol/limits';
import { NumberField } from '../../ui/fields';
import { MotionForm } from '../../session/hud/motion-form';

export function DiceForm() {
  const [dice, setDice] = useState(1);
  const [purpose, setPurpose] = useState('');
  return (
    <MotionForm motion={{ type: 'roll', dice, purpose }} deed="roll them">
      <NumberField label="How many D6" range={[1, MOST_LOOSE_DICE]} value={dice} onChange={setDice} />
      <label className="field">
        What for
        <input
          dir="auto"
          maxLength={LONGEST_PURPOSE}
          value={purpose}
          onChange={({ target }) => setPurpose(target.value)}
        />
      </label>
    </MotionForm>
  );
}
