import { sum } from '../../engine/collections';
import type { Mark } from '../../engine/events';
import { counted } from '../figures';
import type { AttackFrame } from '../frames';
import { ask } from '../hooks/ask';
import { react } from '../hooks/reactions';
import { type BattleState, type Choice, type Play, roll, rollDie } from '../play';
import { isPieceId } from '../terrain/structures';
import { areEnemies, unitOf } from '../units';
import type { AttackDie, AttackPlan, DieToRoll } from './attack';
import { attackPool, hitFrom, SPLASH_HIT } from './hits';
import { aboutAttack } from './plan';

export function markOf(plan: AttackPlan, die: DieToRoll, face: number): Mark {
  const hit = hitFrom(plan, die, face);
  if (!hit) return 'miss';
  return hit.critical ? 'critical' : 'hit';
}

export const hitsAmong = (plan: AttackPlan, dice: AttackDie[]) =>
  dice.flatMap((die) => hitFrom(plan, die, die.face) ?? []);

/** Deals the rolled faces out to the pool, two to each die that has a spare. */
function deal(pool: DieToRoll[], faces: number[]) {
  const left = [...faces];
  return pool.map((die) => {
    const rolled = left.splice(0, die.bestOf);
    return { rolled, die: { ...die, face: Math.max(...rolled), rerolled: false } };
  });
}

export function rollAttack(play: Play, frame: AttackFrame): AttackFrame['at'] {
  const { plan } = frame;
  const attacker = unitOf(play.state, plan.attacker);
  play.emit({ type: 'attack', plan, from: attacker.pose, to: unitOf(play.state, plan.target).pose });
  if (plan.situation.mode === 'splash') {
    frame.hits = [SPLASH_HIT];
    return 'locate';
  }

  const { base } = plan.attack;
  const shots = base === 'D6' ? rollDie(play, attacker, 'Shots', (face) => counted(face, 'Shot')) : base;
  const pool = attackPool(plan, shots);
  roll(play, attacker, 'Attack', sum(pool.map(({ bestOf }) => bestOf)), (faces) => {
    const dealt = deal(pool, faces);
    frame.dice = dealt.map(({ die }) => die);
    return {
      marks: dealt.flatMap(({ die, rolled }) =>
        rolled.map((face, index) => (index === rolled.indexOf(die.face) ? markOf(plan, die, face) : 'spare')),
      ),
      needs: dealt.flatMap(({ die, rolled }) => rolled.map(() => die.needs)),
      outcome: counted(hitsAmong(plan, frame.dice).length, 'hit'),
    };
  });
  return 'attack-reroll';
}

/** r.rerolls: each source rerolls one die, and no die twice. */
export function offerAttackReroll(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const { plan, dice } = frame;
  const attacker = unitOf(state, plan.attacker);
  const source = plan.attack.rerolls[dice.filter(({ rerolled }) => rerolled).length];
  const reroll = (play: Play, die: AttackDie) => {
    if (source) state.stack.findLast((each) => each.kind === 'firing')?.rerollsUsed.push(source);
    roll(play, attacker, `Reroll (${source})`, 1, ([face = 0]) => {
      Object.assign(die, { face, rerolled: true });
      const outcome = `${counted(hitsAmong(plan, dice).length, 'hit')} in all`;
      return { marks: [markOf(plan, die, face)], needs: [die.needs], outcome };
    });
    return 'attack-reroll' as const;
  };
  const misses = dice.filter((die) => source && !die.rerolled && !hitFrom(plan, die, die.face));
  // r.bombs
  const isCompulsory =
    misses.length > 0 && !areEnemies(state, attacker, unitOf(state, plan.target)) && !isPieceId(plan.target);

  return {
    seat: attacker.seat,
    question: `Reroll a miss (${source})?`,
    routine: true,
    options: [
      ...misses.map((die) => ({
        id: `die-${dice.indexOf(die) + 1}`,
        label: `Reroll the ${die.face}`,
        detail: `It needs ${die.needs}+.`,
        take: (play: Play) => reroll(play, die),
      })),
      ...(isCompulsory ? [] : [{ id: 'keep', label: 'Keep the dice', take: () => 'more-dice' as const }]),
    ],
  };
}

/** Shots that are split among targets are one roll, which is judged once the last of them is made. */
function wholeRoll({ stack }: BattleState, { dice }: AttackFrame): number[] {
  const faces = dice.map(({ face }) => face);
  const caller = stack.at(-2);
  if (caller?.kind !== 'firing') return faces;
  caller.rolled.push(...faces);
  return caller.attacks.length > 0 ? [] : caller.rolled;
}

export function countHits(play: Play, frame: AttackFrame): AttackFrame['at'] {
  const about = { ...aboutAttack(play.state, frame.plan), rolled: wholeRoll(play.state, frame) };
  react(play, ask(play.state, about.attacker, 'afterAttackRoll', about));
  frame.hits = hitsAmong(frame.plan, frame.dice);
  return 'remove-hit';
}
