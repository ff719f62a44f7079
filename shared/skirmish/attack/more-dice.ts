import { range } from '../../engine/collections';
import { counted } from '../figures';
import type { AttackFrame } from '../frames';
import { ask } from '../hooks/ask';
import { type Play, roll } from '../play';
import { unitOf } from '../units';
import type { DieToRoll } from './attack';
import { hitsAmong, markOf } from './attack-roll';
import { hitFrom } from './hits';
import { aboutAttack, accuracyOf, harmOf } from './plan';

function addDice(play: Play, frame: AttackFrame, purpose: string, count: number, die: DieToRoll): void {
  const { plan, dice } = frame;
  roll(play, unitOf(play.state, plan.attacker), purpose, count, (faces) => {
    dice.push(...faces.map((face) => ({ ...die, face, rerolled: true })));
    return {
      marks: faces.map((face) => markOf(plan, die, face)),
      needs: faces.map(() => die.needs),
      outcome: `${counted(hitsAmong(plan, dice).length, 'hit')} in all`,
    };
  });
}

/** The dice that join the pool once its rerolls are over. They are never rerolled by the attacker (r.duelist). */
export function rollMoreDice(play: Play, frame: AttackFrame): AttackFrame['at'] {
  const [battle, { plan, dice }] = [play.state, frame];
  const about = aboutAttack(battle, plan);
  const isFixed = plan.attack.cappedBy.length > 0 || (plan.situation.mode === 'melee' && plan.situation.oneStrike);
  if (isFixed) return 'forced-reroll';

  for (const { source, value: most } of ask(battle, about.attacker, 'sixesAddDice', about)) {
    const die = { needs: plan.attack.accuracy, critical: plan.attack.critical, bestOf: 1 as const };
    for (const added of range(most)) {
      if (dice.filter(({ face }) => face === 6).length > added) addDice(play, frame, `Extra die (${source})`, 1, die);
    }
  }

  const [second] = ask(battle, about.attacker, 'followsUpWith', about);
  const misses = dice.filter((die) => !hitFrom(plan, die, die.face)).length;
  if (second && misses > 0) {
    const withSecond = { ...about, weapon: second.value };
    const [{ accuracy, critical }, { damage }] = [accuracyOf(battle, withSecond), harmOf(battle, withSecond)];
    addDice(play, frame, `${second.value.name} (${second.source})`, misses, {
      needs: accuracy,
      critical,
      bestOf: 1,
      damage,
    });
  }
  return 'forced-reroll';
}
