import { rankedBy, unique } from '../../engine/collections';
import { present } from '../../engine/present';
import { explainLeftOut } from '../attack/explain';
import { attackFrame, planAttack } from '../attack/plan';
import type { Unit } from '../battle';
import { LOCATION_NAMES } from '../damage/locations';
import { chance, onAverage, signed } from '../figures';
import type { Fighter, MeleeFrame } from '../frames';
import { whoSays } from '../hooks/ask';
import { turnToFace } from '../movement/travel';
import { type BattleState, type Choice, note, type Play, type Procedure } from '../play';
import { isFielded, nameOf, unitOf } from '../units';
import { afterFiring } from '../weapons';
import { byAdvantage } from './advantage';
import { armsAgainst, countsAsEquipped, dexterityOf, isUnarmed } from './arms';
import { blowsWith } from './blows';
import { inMeleeRange } from './range';

function sides(state: BattleState, { fighters, now }: MeleeFrame) {
  const [fighter, opponent] = now === 0 ? fighters : [fighters[1], fighters[0]];
  return { fighter, unit: unitOf(state, fighter.unit), foe: unitOf(state, opponent.unit) };
}

/** Puts the same question to the second fighter, then goes on. */
function handOver(frame: MeleeFrame, then: MeleeFrame['at']): MeleeFrame['at'] {
  frame.now = frame.now === 0 ? 1 : 0;
  return frame.now === 1 ? frame.at : then;
}

function sendBack(play: Play, { fighters }: MeleeFrame, goes: (fighter: Fighter, opponent: Fighter) => boolean): void {
  for (const [fighter, opponent] of [fighters, [fighters[1], fighters[0]] as const]) {
    if (!goes(fighter, opponent)) continue;
    const { x, z } = unitOf(play.state, opponent.unit).pose;
    play.call({ kind: 'fall-back', at: 'fall-back', unit: fighter.unit, foe: opponent.unit, awayFrom: { x, z } });
  }
}

const groundHeldBy = (state: BattleState, { unit }: Fighter) =>
  whoSays(state, unitOf(state, unit), 'standsGround', {})[0];

/** r.decline */
function offerToLeave(state: BattleState, frame: MeleeFrame): Choice<MeleeFrame> {
  const { fighter, unit, foe } = sides(state, frame);
  const declare = (leaves: boolean) => (play: Play) => {
    fighter.leaves = leaves;
    note(play, unit, leaves ? 'declines the fight.' : 'stands to fight.');
    return handOver(frame, 'begin');
  };
  return {
    seat: unit.seat,
    question: `${nameOf(state, unit)} is in close combat range of ${nameOf(state, foe)}, and nobody charged.`,
    routine: false,
    options: [
      { id: 'fight', label: 'Stand and fight', take: declare(false) },
      ...(groundHeldBy(state, fighter) ? [] : [{ id: 'fall-back', label: 'Fall Back', take: declare(true) }]),
    ],
  };
}

function offerArms(state: BattleState, frame: MeleeFrame): Choice<MeleeFrame> {
  const { fighter, unit, foe } = sides(state, frame);
  const [arms, stance] = [armsAgainst(state, unit, foe), { charge: fighter.charge, piercing: false }];
  const weapons =
    arms.length > 1 ? unique(blowsWith(state, unit, foe, arms, stance).map(({ attack }) => attack.weapon)) : arms;
  return {
    seat: unit.seat,
    question: `What does ${nameOf(state, unit)} fight ${nameOf(state, foe)} with?`,
    routine: true,
    options: rankedBy(weapons, (weapon) => Number(countsAsEquipped(state, unit, weapon))).map((weapon) => ({
      id: weapon.id,
      label: weapon.name,
      detail: countsAsEquipped(state, unit, weapon) ? `DEX ${signed(dexterityOf(weapon))}.` : 'Gives up the Advantage.',
      take() {
        fighter.weapon = weapon;
        return handOver(frame, 'advantage');
      },
    })),
  };
}

function offerBlows(state: BattleState, frame: MeleeFrame): Choice<MeleeFrame> {
  const { fighter, unit, foe } = sides(state, frame);
  const declared = present(fighter.weapon, 'a declared weapon');
  // Having turned to face its foe, an unarmed unit may find that a Point Blank weapon now bears.
  const weapons = isUnarmed(declared) ? armsAgainst(state, unit, foe) : [declared];
  const blows = blowsWith(state, unit, foe, weapons, {
    charge: fighter.charge,
    piercing: frame.piercing,
    ...(fighter.pursuit && { pursuit: true }),
  });
  return {
    seat: unit.seat,
    question: `How does ${nameOf(state, unit)} strike ${nameOf(state, foe)}?`,
    routine: !blows.some(({ oneStrike, attack }) => oneStrike || attack.location),
    options: blows.map(({ attack, oneStrike, odds }) => ({
      id: (oneStrike ? 'one-strike' : attack.weapon.id) + (attack.location ? `-${attack.location}` : ''),
      label:
        (oneStrike ? 'One Strike: one penetrating die' : `${attack.weapon.name}: full attack`) +
        (attack.location ? `, at the ${LOCATION_NAMES[attack.location]}` : ''),
      get detail() {
        const leftOut = explainLeftOut(planAttack(state, attack)) ?? '';
        return `${onAverage(odds().meanDamage)}; ${chance(odds().kill)} to destroy. ${leftOut}`.trim();
      },
      take(play) {
        const left = afterFiring(attack.weapon);
        if (left) unit.ammunition[attack.weapon.id] = left;
        play.call(attackFrame(play.state, attack));
        return 'after-strike';
      },
    })),
  };
}

function offerCounter(state: BattleState, frame: MeleeFrame): Choice<MeleeFrame> {
  const { unit, foe } = sides(state, frame);
  return {
    seat: unit.seat,
    question: `Does ${nameOf(state, unit)} strike back at ${nameOf(state, foe)}?`,
    routine: true,
    options: [
      { id: 'counter', label: 'Turn and strike back', take: (play) => squareUp(play, unit, foe) },
      { id: 'hold', label: 'Hold back', take: () => 'outcome' },
    ],
  };
}

function squareUp(play: Play, unit: Unit, foe: Unit): 'strike' {
  turnToFace(play, unit, foe);
  return 'strike';
}

/** One fight between two units. */
export const melee: Procedure<MeleeFrame> = {
  'stand-or-leave': { offer: offerToLeave },

  begin(play, frame) {
    if (frame.fighters.some(({ leaves }) => leaves)) {
      sendBack(play, frame, ({ leaves }) => leaves);
      return 'done';
    }
    const { fighter, unit, foe } = sides(play.state, frame);
    note(play, unit, `${fighter.charge ? 'charges' : 'fights'} ${nameOf(play.state, foe)}.`);
    // space.melee
    unit.drift = foe.drift = null;
    if (fighter.charge || fighter.pursuit) turnToFace(play, unit, foe);
    return frame.piercing ? 'strike' : 'melee-weapon';
  },

  'melee-weapon': { offer: offerArms },

  advantage(play, frame) {
    frame.fighters = byAdvantage(play, frame.fighters);
    const { unit, foe } = sides(play.state, frame);
    return squareUp(play, unit, foe);
  },

  strike: { offer: offerBlows },

  'after-strike'({ state }, frame) {
    const { unit, foe } = sides(state, frame);
    // r.elusive
    if (!isFielded(unit) || !isFielded(foe) || !inMeleeRange(state, unit, foe)) return 'done';
    if (frame.now === 1 || frame.piercing) return 'outcome';
    frame.now = 1;
    return 'counter';
  },

  counter: { offer: offerCounter },

  outcome(play, frame) {
    const [victor, other] = rankedBy(frame.fighters, ({ dealt }) => dealt) as MeleeFrame['fighters'];
    const verdict =
      victor.dealt > other.dealt ? 'wins the fight' : `draws with ${nameOf(play.state, { id: other.unit })}`;
    note(play, unitOf(play.state, victor.unit), `${verdict}, ${victor.dealt} damage to ${other.dealt}.`);
    const holds = (fighter: Fighter) => groundHeldBy(play.state, fighter);
    for (const fighter of frame.fighters.filter(holds)) {
      note(play, unitOf(play.state, fighter.unit), `makes its foe give ground (${holds(fighter)}).`);
    }
    sendBack(play, frame, (fighter, opponent) =>
      Boolean(holds(opponent) ?? (!holds(fighter) && fighter.dealt <= opponent.dealt)),
    );
    if (victor.dealt > other.dealt && !holds(other))
      play.call({ kind: 'pursuit', at: 'pursuit', unit: victor.unit, foe: other.unit });
    return 'done';
  },
};
