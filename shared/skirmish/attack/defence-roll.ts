import { range } from '../../engine/collections';
import { counted } from '../figures';
import type { AttackFrame } from '../frames';
import { roll, rollTest, type BattleState, type Choice, type Play } from '../play';
import { nameOf, unitOf } from '../units';
import type { DefenceDie, Hit } from './attack';
import { criticalsAmong, defenceGroups, easiestFirst, rollToBlock, strengthOf, unblocked, weakestOf } from './blocks';
import { DEFENCE_NAMES } from './explain';
import { penetrates } from './hits';
import { SHIELD_CHECK } from './shields';

const strengthsOf = ({ plan, defence }: AttackFrame) => defence.map((die) => strengthOf(plan, die, die.face));

const canBlock = ({ plan, hits }: AttackFrame, die: DefenceDie) => strengthOf(plan, die, die.face) >= weakestOf(hits);

const stillHurt = (frame: AttackFrame) => unblocked(frame.hits, strengthsOf(frame)).length > 0;

function rollBlocks(play: Play, frame: AttackFrame, purpose: string, dice: DefenceDie[]): void {
  roll(play, unitOf(play.state, frame.plan.target), purpose, dice.length, (faces) => {
    dice.forEach((die, index) => Object.assign(die, { face: faces[index], rerolled: die.face > 0 }));
    const needs = dice.map((die) => rollToBlock(frame.plan, die, weakestOf(frame.hits)));
    const blocks = counted(dice.filter((die) => canBlock(frame, die)).length, 'block');
    const easiest = Math.min(...needs);
    const penetration = easiest > 6 ? 'Penetration: none can' : `Penetration: ${easiest}+`;
    return {
      marks: dice.map((die) => (canBlock(frame, die) ? 'block' : 'miss')),
      needs,
      outcome: dice.some(({ on }) => on < easiest) ? `${blocks} (${penetration})` : blocks,
    };
  });
}

/** r.pen-shield */
export function offerShieldCheck(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const { plan } = frame;
  const target = unitOf(state, plan.target);
  // The players may have taken the shield away since the attack was planned.
  const isUsable = plan.shield !== null && target.shield > 0;
  const goOn = (shielded: boolean) => {
    frame.shielded = shielded;
    return plan.situation.mode === 'aimed' ? 'shield-break' : 'defend';
  };
  const check = (play: Play) => {
    const test = { needs: SHIELD_CHECK, passed: 'the shield is in the way', failed: 'the shield is too slow' };
    const passed = rollTest(play, target, 'Shield check', test);
    if (passed) play.emit({ type: 'shield', unit: target.id, shield: --target.shield, broken: false });
    return goOn(passed);
  };
  const detail = `On ${SHIELD_CHECK}+ it adds its dice and can be broken, but loses 1 Integrity.`;
  return {
    seat: target.seat,
    question: `Try ${nameOf(state, target)}’s shield against Penetration?`,
    routine: true,
    options:
      isUsable && penetrates(plan)
        ? [
            { id: 'check', label: 'Try the shield', detail, take: check },
            { id: 'decline', label: 'Spare the shield', take: () => goOn(false) },
          ]
        : [{ id: 'no-check', label: 'No check is needed', take: () => goOn(isUsable) }],
  };
}

export function rollDefence(play: Play, frame: AttackFrame): AttackFrame['at'] {
  for (const { kind, dice, on } of defenceGroups(frame.plan, frame.shielded)) {
    const group = range(dice).map((): DefenceDie => ({ kind, on, face: 0, rerolled: false }));
    frame.defence.push(...group);
    rollBlocks(play, frame, DEFENCE_NAMES[kind], group);
  }
  return 'shield-reroll';
}

/** A whole reroll may lose blocks, so it is advised only when the shield has none to lose. */
export function offerShieldReroll(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const dice = frame.defence.filter(({ kind }) => kind === 'shield');
  const [source] = dice.length > 0 && stillHurt(frame) ? (frame.plan.shield?.rerolls ?? []) : [];
  const keep = { id: 'keep', label: 'Keep the dice', take: () => 'block-reroll' as const };
  const reroll = {
    id: 'reroll',
    label: 'Reroll them all',
    take(play: Play) {
      rollBlocks(play, frame, `Shield reroll (${source})`, dice);
      return 'block-reroll' as const;
    },
  };
  const ranked = dice.some((die) => canBlock(frame, die)) ? [keep, reroll] : [reroll, keep];
  return {
    seat: unitOf(state, frame.plan.target).seat,
    question: `Reroll the shield dice (${source})? They show ${dice.map(({ face }) => face).join(', ')}.`,
    routine: true,
    options: source ? ranked : [keep],
  };
}

export function offerBlockReroll(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const { plan, defence, hits } = frame;
  const source = stillHurt(frame) ? plan.blockRerolls[frame.blockRerollsUsed]?.source : undefined;
  const failed = defence.filter((die) => source && !die.rerolled && !canBlock(frame, die));
  return {
    seat: unitOf(state, plan.target).seat,
    question: `Reroll a failed block (${source})?`,
    routine: true,
    options: [
      ...easiestFirst(plan, failed, weakestOf(hits)).map((die) => ({
        id: `die-${defence.indexOf(die) + 1}`,
        label: `Reroll the ${die.face} (${DEFENCE_NAMES[die.kind]})`,
        take(play: Play) {
          frame.blockRerollsUsed++;
          rollBlocks(play, frame, `Reroll (${source})`, [die]);
          return 'block-reroll' as const;
        },
      })),
      { id: 'keep', label: 'Keep the dice', take: () => 'assign-blocks' },
    ],
  };
}

/** shoot.assign-blocks */
export function offerBlocks(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const leaving = (id: string, label: string, left: Hit[]) => ({
    id,
    label,
    detail: `Leaves ${counted(left.length, 'hit')}, ${criticalsAmong(left)} critical.`,
    take() {
      frame.hits = left;
      return 'soften' as const;
    },
  });
  const best = unblocked(frame.hits, strengthsOf(frame));
  const other = unblocked(frame.hits, strengthsOf(frame), 'plain');
  return {
    seat: unitOf(state, frame.plan.target).seat,
    question: 'Which hits are blocked?',
    routine: true,
    options: [
      leaving('criticals', 'Block criticals first', best),
      ...(criticalsAmong(other) > criticalsAmong(best) ? [leaving('plain', 'Block plain hits first', other)] : []),
    ],
  };
}
