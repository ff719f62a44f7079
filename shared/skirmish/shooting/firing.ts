import { sum } from '../../engine/collections';
import { type Attack, isShot } from '../attack/attack';
import { attackFrame } from '../attack/plan';
import type { Battle, Unit } from '../battle';
import type { FiringFrame, ShootingFrame, Toll } from '../frames';
import { ask } from '../hooks/ask';
import type { Consequence } from '../hooks/consequence';
import { react } from '../hooks/reactions';
import type { Sourced } from '../hooks/rule';
import type { Play, Procedure } from '../play';
import { areEnemies, isFielded, unitOf } from '../units';
import { afterFiring } from '../weapons';
import { volleyLands } from './volley';

/** A plan without its working, which is done again when the attack is made. */
const declared = ({ attacker, target, weapon, situation, share }: Attack): Attack => ({
  attacker,
  target,
  weapon,
  situation,
  ...(share && { share }),
});

export function fire(play: Play, unit: Unit, plans: Attack[]): void {
  for (const { weapon, situation } of plans) {
    const left = afterFiring(weapon);
    if (left) unit.ammunition[weapon.id] = left;
    unit.turn.sniped ||= situation.mode === 'shoot' && situation.sniping;
  }
  const isLobbed = plans.some(({ situation }) => isShot(situation) && situation.volley);
  if (isLobbed && !volleyLands(play, unit)) return;

  play.call({
    kind: 'firing',
    at: 'next-target',
    attacks: plans.map(declared),
    rerollsUsed: [],
    rolled: [],
    hitRemoved: false,
  });
}

/** Each attack is planned afresh when its turn comes, since splash from the last may have changed its target. */
export const firing: Procedure<FiringFrame> = {
  'next-target'(play, frame) {
    const attack = frame.attacks.shift();
    if (attack && isFielded(unitOf(play.state, attack.target))) {
      const next = attackFrame(play.state, attack);
      const { attack: pool } = next.plan;
      pool.rerolls = pool.rerolls.filter((source) => !frame.rerollsUsed.includes(source));
      play.call(next);
    }
    // The frame outlasts its last attack, which reads from it what the earlier ones have used up.
    return attack ? 'next-target' : 'done';
  },
};

function tollOn(battle: Battle, shooter: Unit): Toll {
  const enemies = battle.units.filter((unit) => areEnemies(battle, unit, shooter));
  return {
    integrity: sum(enemies.flatMap(({ integrity, limbs }) => [integrity, ...Object.values(limbs ?? {})])),
    destroyed: enemies.filter(({ status }) => status === 'destroyed').length,
  };
}

export const shootingFrame = (battle: Battle, unit: Unit, weapons: Attack[][], extraShots = 0): ShootingFrame => ({
  kind: 'shooting',
  at: 'fire',
  unit: unit.id,
  weapons: weapons.map((attacks) => attacks.map(declared)),
  toll: tollOn(battle, unit),
  outcome: { damaged: false, killedWith: [], extraShots, free: battle.grant?.allows === 'shoot' },
});

/** r.free-shots, r.free-boost: costs come first, then one free shot, then one free Boost, however many rules give them. */
function inOrder(answers: Sourced<Consequence[]>[]): Sourced<Consequence[]>[] {
  const giftOf = ({ value }: Sourced<Consequence[]>) => value.find((each) => each.type === 'grant')?.allows;
  const firstOf = (allows: string) => answers.find((answer) => giftOf(answer) === allows) ?? [];
  return [answers.filter((answer) => !giftOf(answer)), firstOf('shoot'), firstOf('boost')].flat();
}

/** One Shoot action: each weapon in turn, and then what the shooter's rules make of it. */
export const shooting: Procedure<ShootingFrame> = {
  fire(play, frame) {
    const [unit, [attacks]] = [unitOf(play.state, frame.unit), frame.weapons];
    if (!attacks) {
      if (isFielded(unit)) react(play, inOrder(ask(play.state, unit, 'afterShooting', frame.outcome)));
      return 'done';
    }
    fire(play, unit, attacks);
    return 'count';
  },

  count({ state }, frame) {
    const { outcome, toll: before } = frame;
    const [fired] = frame.weapons.shift() ?? [];
    frame.toll = tollOn(state, unitOf(state, frame.unit));
    // A unit that is saved from destruction may be left with more than it had.
    outcome.damaged ||= frame.toll.integrity !== before.integrity;
    if (fired && frame.toll.destroyed > before.destroyed) outcome.killedWith.push(fired.weapon.id);
    return 'fire';
  },
};
