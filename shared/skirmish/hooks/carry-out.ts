import type { Unit } from '../battle';
import { attackFrame } from '../attack/plan';
import { dealDamage, repair } from '../damage/damage';
import { removeFromField } from '../damage/departure';
import type { ConsequencesFrame } from '../frames';
import { changeMind, restoreToSteady } from '../morale/states';
import { note, rollTest, type Play, type Procedure } from '../play';
import { returnToField } from '../setup/placement';
import { isFielded, sideOf, unitOf } from '../units';
import type { Consequence } from './consequence';

type OnUnit = Extract<Consequence, { unit: string }>;

function befall(play: Play, unit: Unit, consequence: OnUnit, frame: ConsequencesFrame): void {
  const { source } = frame;
  switch (consequence.type) {
    case 'effect':
      unit.effects = [...unit.effects.filter(({ id }) => id !== consequence.effect.id), consequence.effect];
      return;
    case 'end-effect':
      unit.effects = unit.effects.filter(({ id }) => id !== consequence.id);
      return;
    case 'damage':
      return dealDamage(play, unit, consequence.amount, source);
    case 'repair':
      return repair(play, unit, consequence.amount, source);
    case 'mind':
      return changeMind(play, unit, consequence.amount);
    case 'steady':
      return restoreToSteady(play, unit);
    case 'reload-all':
      unit.ammunition = Object.fromEntries(Object.entries(unit.ammunition).filter(([, state]) => state === 'spent'));
      return;
    case 'spend-weapon':
      unit.ammunition[consequence.weapon] = 'spent';
      return note(play, unit, `has used that weapon up (${source}).`);
    case 'withdraw':
      return removeFromField(play, unit, 'withdrawn');
    case 'return':
      return returnToField(play, unit);
    case 'test': {
      const { needs, pass, fail } = consequence;
      const passed = rollTest(play, unit, source, { needs, passed: pass.outcome, failed: fail.outcome });
      frame.queue.unshift(...(passed ? pass : fail).consequences);
    }
  }
}

/** Does, one at a time, what Orders and abilities have asked for. */
export const consequences: Procedure<ConsequencesFrame> = {
  next(play, frame) {
    const { state } = play;
    const consequence = frame.queue.shift();
    if (!consequence) return 'done';

    if (consequence.type === 'side-effect') sideOf(state, consequence.seat).effects.push(consequence.effect);
    else if (consequence.type !== 'attack') befall(play, unitOf(state, consequence.unit), consequence, frame);
    else if (isFielded(unitOf(state, consequence.attack.target))) play.call(attackFrame(state, consequence.attack));
    return 'next';
  },
};
