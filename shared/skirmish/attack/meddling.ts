import { rankedBy, unique } from '../../engine/collections';
import { counted } from '../figures';
import type { AttackFrame } from '../frames';
import { ask } from '../hooks/ask';
import { type BattleState, type Choice, note, type Play, roll } from '../play';
import { areEnemies, nameOf, sideOf, unitOf } from '../units';
import type { AttackDie } from './attack';
import { hitsAmong, markOf } from './attack-roll';
import { hitFrom, menaceOf } from './hits';
import { aboutAttack } from './plan';

/** What is done to the attack dice once the attacker's own rerolls are over (r.rerolls, r.weather). */

const MOST_BANKED = 3;

const goOn = (at: AttackFrame['at']) => ({ id: 'keep', label: 'Leave the dice', take: () => at });

/** The hits that the defender would most like to be rid of come first. */
function hitDice({ plan, dice }: AttackFrame): AttackDie[] {
  const hits = dice.flatMap((die) => {
    const hit = hitFrom(plan, die, die.face);
    return hit ? [{ die, menace: menaceOf(hit, die) }] : [];
  });
  return rankedBy(hits, ({ menace }) => menace).map(({ die }) => die);
}

export function offerForcedReroll(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const { plan } = frame;
  const rule = plan.attack.forcedRerolls[frame.forcedRerollsUsed];
  const hits = rule ? hitDice(frame).filter(({ forced }) => !forced) : [];

  const rerolling = (dice: AttackDie[]) => (play: Play) => {
    frame.forcedRerollsUsed++;
    roll(play, unitOf(state, plan.attacker), `Forced reroll (${rule?.source})`, dice.length, (faces) => {
      dice.forEach((die, index) => Object.assign(die, { face: faces[index], forced: true }));
      return {
        marks: dice.map((die) => markOf(plan, die, die.face)),
        needs: dice.map(({ needs }) => needs),
        outcome: `${counted(hitsAmong(plan, frame.dice).length, 'hit')} in all`,
      };
    });
    return 'forced-reroll' as const;
  };

  const all = [{ id: 'all', label: 'Every hit', take: rerolling(frame.dice.filter((die) => hits.includes(die))) }];
  const each = hits.map((die) => ({
    id: `die-${frame.dice.indexOf(die) + 1}`,
    label: `The ${die.face}`,
    detail: `It needs ${die.needs}+.`,
    take: rerolling([die]),
  }));
  return {
    seat: unitOf(state, plan.target).seat,
    question: `Which hit must be rolled again (${rule?.source})?`,
    routine: true,
    options: hits.length === 0 ? [goOn('swap-die')] : rule?.value === 'all' ? all : each,
  };
}

export function offerBankedDice(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const { plan, dice } = frame;
  const attacker = unitOf(state, plan.attacker);
  const { bankedDice } = sideOf(state, attacker.seat);
  const worth = (die: AttackDie, face: number) => {
    const hit = hitFrom(plan, die, face);
    return hit ? menaceOf(hit, die) : 0;
  };

  const swaps = unique(bankedDice).flatMap((face) =>
    dice.filter((die) => worth(die, face) > worth(die, die.face)).map((die) => ({ face, die })),
  );
  const options = rankedBy(swaps, ({ die }) => -worth(die, die.face)).map(({ face, die }) => ({
    id: `${face}-for-die-${dice.indexOf(die) + 1}`,
    label: `Play the ${face} in place of the ${die.face}`,
    detail: `That die needs ${die.needs}+.`,
    take(play: Play) {
      note(play, attacker, `plays a kept ${face} in place of a ${die.face}.`);
      bankedDice.splice(bankedDice.indexOf(face), 1);
      die.face = face;
      return 'swap-die' as const;
    },
  }));
  const isForFoe = areEnemies(state, attacker, unitOf(state, plan.target));
  return {
    seat: attacker.seat,
    question: `The weather has left you ${bankedDice.join(', ')}. Swap one into this attack?`,
    routine: false,
    options: isForFoe ? [...options, goOn('count-hits')] : [goOn('count-hits'), ...options],
  };
}

export function offerRemoval(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const about = aboutAttack(state, frame.plan);
  const { attacker, target } = about;
  const [side, { bankedDice }] = [sideOf(state, target.seat), sideOf(state, attacker.seat)];
  const [rule] = ask(state, target, 'removesHits', about);
  // One hit is removed from a Shoot action, however many targets it has.
  const firing = state.stack.findLast((each) => each.kind === 'firing');
  const left = rule && !firing?.hitRemoved ? rule.value - side.weatherUsed : 0;

  const removals = (left > 0 ? hitDice(frame) : []).map((die) => ({
    id: `die-${frame.dice.indexOf(die) + 1}`,
    label: `Remove the ${die.face}`,
    detail: 'The attacker keeps that die, to play in a later attack.',
    take(play: Play) {
      side.weatherUsed++;
      if (firing) firing.hitRemoved = true;
      if (bankedDice.length < MOST_BANKED) bankedDice.push(die.face);
      frame.dice = frame.dice.filter((other) => other !== die);
      frame.hits = hitsAmong(frame.plan, frame.dice);
      note(play, target, `escapes a hit of ${die.face} (${rule?.source}).`);
      return 'dodge' as const;
    },
  }));
  return {
    seat: target.seat,
    question: `${nameOf(state, attacker)} hits ${nameOf(state, target)}. Lose a hit in the ${rule?.source}? You may do so ${counted(left, 'more time')}.`,
    routine: false,
    options: [...removals, goOn('dodge')],
  };
}
