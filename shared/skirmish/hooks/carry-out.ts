import type { Mark } from '../../engine/events';
import { attackFrame } from '../attack/plan';
import { splashAttack } from '../attack/splash';
import type { Battle, Unit } from '../battle';
import { dealDamage, repair } from '../damage/damage';
import { removeFromField, stow } from '../damage/departure';
import { burning } from '../damage/fire';
import { counted } from '../figures';
import type { ConsequencesFrame } from '../frames';
import { canBeShaken } from '../morale/checks';
import { groupOf } from '../morale/groups';
import { changeMind, restoreToSteady, rout } from '../morale/states';
import { returnToField } from '../orders/reinforcement';
import { placementFrame } from '../placing/request';
import { note, type Play, type Procedure, roll, rollDie, rollTest } from '../play';
import { isFielded, sheetOf, sideOf, unitOf } from '../units';
import type { Consequence } from './consequence';
import { spend } from './uses';

type OnUnit = Extract<Consequence, { unit: string }>;

function befall(play: Play, unit: Unit, consequence: OnUnit, frame: ConsequencesFrame): void {
  const { source } = frame;
  switch (consequence.type) {
    case 'effect':
      unit.effects = [...unit.effects.filter(({ id }) => id !== consequence.effect.id), consequence.effect];
      return;
    case 'effect-for-d3': {
      const d3 = (face: number) => Math.ceil(face / 2);
      const enemyTurns = d3(rollDie(play, unit, source, (face) => `it lasts ${counted(d3(face), 'enemy turn')}`));
      frame.queue.unshift({
        type: 'effect',
        unit: unit.id,
        effect: { id: consequence.id, until: 'ended', enemyTurns },
      });
      return;
    }
    case 'grant': {
      const { type: _, ...gift } = consequence;
      return play.call({ kind: 'grant', at: 'open', source, gift, loaded: [] });
    }
    case 'rout':
      for (const member of groupOf(play.state, unit)) if (canBeShaken(play.state, member)) rout(play, member);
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
    case 'spend':
      return spend(unit, consequence.use);
    case 'spend-weapon':
      unit.ammunition[consequence.weapon] = 'spent';
      return note(play, unit, `has used that weapon up (${source}).`);
    case 'withdraw':
      return removeFromField(play, unit, 'withdrawn');
    case 'return':
      return returnToField(play, unit);
    case 'reserve':
      return stow(play, unit, null);
    case 'infiltrate':
      return play.call(placementFrame(play.state, 'infiltrate', [unit]));
    case 'burn':
      return burn(play, unit, source);
    case 'splash':
      return play.call(attackFrame(play.state, splashAttack(play.state, consequence)));
    case 'test': {
      const { needs, pass, fail } = consequence;
      const passed = rollTest(play, unit, source, { needs, passed: pass.outcome, failed: fail.outcome });
      frame.queue.unshift(...(passed ? pass : fail).consequences);
    }
  }
}

/** Earlier consequences may have taken the unit off the field. Only the rules that bring it back, or let it fire, reach it there. */
const stillBefalls = (battle: Battle, { type, unit }: OnUnit) =>
  type === 'grant' || type === 'return' || type === 'infiltrate' || isFielded(unitOf(battle, unit));

/** r.fire */
function burn(play: Play, unit: Unit, source: string): void {
  const { dice, on } = sheetOf(play.state, unit).armour;
  const blocksIn = (faces: number[]) => faces.filter((face) => face >= on).length;
  const read = (faces: number[]) => ({
    marks: faces.map((face): Mark => (face >= on ? 'block' : 'miss')),
    needs: faces.map(() => on),
    outcome: blocksIn(faces) === 0 ? 'it burns' : blocksIn(faces) < dice ? 'it smoulders on' : 'the fire goes out',
  });
  const blocks = dice > 0 ? blocksIn(roll(play, unit, `Armour (${source})`, dice, read)) : 0;
  if (blocks === 0) dealDamage(play, unit, 1, source);
  else if (blocks === dice) unit.effects = unit.effects.filter(({ id }) => id !== burning.id);
}

/** Does, one at a time, what Orders and abilities have asked for. */
export const consequences: Procedure<ConsequencesFrame> = {
  next(play, frame) {
    const { state } = play;
    const consequence = frame.queue.shift();
    if (!consequence) return 'done';

    if (consequence.type === 'side-effect') sideOf(state, consequence.seat).effects.push(consequence.effect);
    else if (stillBefalls(state, consequence)) befall(play, unitOf(state, consequence.unit), consequence, frame);
    return 'next';
  },
};
