import type { HitLocation, Unit } from '../battle';
import { chartOf, openParts, PARTS } from '../damage/chart';
import { wound } from '../damage/criticals';
import { dealDamage } from '../damage/damage';
import { integrityAt, LOCATION_NAMES } from '../damage/locations';
import { counted } from '../figures';
import type { AttackFrame } from '../frames';
import { ask } from '../hooks/ask';
import { spend } from '../hooks/uses';
import { type BattleState, type Choice, note, type Play } from '../play';
import { nameOf, unitOf } from '../units';
import { nextCritical } from './critical-hits';
import type { Outcome } from './odds';
import { isHarmless, outcomeOf } from './outcome';
import { aboutAttack } from './plan';

function describe({ damage, criticals }: Outcome, target: Unit, known: HitLocation | undefined): string {
  const harm = criticals > 0 ? `${damage} damage and ${counted(criticals, 'critical')}` : `${damage} damage`;
  if (target.limbs && !known && damage > 0) return `${harm}, to a location yet to be rolled.`;
  const location = known ?? 'torso';
  const left = integrityAt(target, location) - damage;
  if (left > 0) return `${harm}: ${left} Integrity left.`;
  return `${harm}: ${location === 'torso' ? 'destroyed' : `${LOCATION_NAMES[location]} wrecked`}.`;
}

export function offerShieldBreak(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const target = unitOf(state, frame.plan.target);
  const left = integrityAt(target, frame.plan.location ?? 'torso');
  const [whole, halved] = [outcomeOf(frame, false), outcomeOf(frame, true)];
  const [kept] = whole.criticals > 0 && target.shield > 0 ? ask(state, target, 'keepsShield', {}) : [];
  const takeIt = {
    id: 'keep',
    label: 'Keep the shield',
    detail: describe(whole, target, frame.plan.location),
    take: () => 'damage' as const,
  };
  const breakIt = {
    id: 'break',
    label: kept ? `Shield Break, keeping the shield (${kept.source})` : 'Shield Break',
    detail: describe(halved, target, frame.plan.location),
    take(play: Play) {
      frame.shieldBroken = true;
      if (kept) {
        spend(target, kept.value);
        note(play, target, `makes a Shield Break, and the shield holds (${kept.source}).`);
      } else {
        target.shield = 0;
        play.emit({ type: 'shield', unit: target.id, shield: 0, broken: true });
      }
      return 'damage' as const;
    },
  };
  // r.pen-shield: a shield that its check wore out is lost after this attack anyway.
  const wornOut = target.shield === 0;
  const worthIt = wornOut || whole.criticals > 0 || whole.damage >= Math.min(3, left);
  const ranked = worthIt ? [breakIt, takeIt] : [takeIt, breakIt];
  return {
    seat: target.seat,
    question: `${nameOf(state, { id: frame.plan.attacker })} hits ${nameOf(state, target)} with its ${frame.plan.weapon.name}. Give up the shield to soften it?`,
    routine: wornOut,
    options: frame.shielded && whole.damage + whole.criticals > 0 && !isHarmless(frame) ? ranked : [takeIt],
  };
}

function creditInMelee({ stack }: BattleState, striker: string, damage: number): void {
  const fighter = stack.findLast((frame) => frame.kind === 'melee')?.fighters.find(({ unit }) => unit === striker);
  if (fighter) fighter.dealt += damage;
}

export function applyDamage(play: Play, frame: AttackFrame): AttackFrame['at'] | 'done' {
  const { attacker, target, weapon, situation } = aboutAttack(play.state, frame.plan);
  const { damage, criticals } = outcomeOf(frame);
  if (situation.mode === 'aimed' && criticals > 0) return 'choose-part';
  if (situation.mode === 'melee') creditInMelee(play.state, attacker.id, damage);
  if (damage === 0 || isHarmless(frame)) {
    note(play, target, 'is unharmed.');
    return 'done';
  }

  const { location } = frame.plan;
  const isAttack = situation.mode !== 'splash' || situation.cause !== 'collision';
  dealDamage(play, target, damage, weapon.name, { attacker, location, isAttack });
  frame.criticalsLeft = criticals;
  return nextCritical(play, frame);
}

/** shoot.aimed */
export function offerParts(state: BattleState, { plan }: AttackFrame): Choice<AttackFrame> {
  const target = unitOf(state, plan.target);
  const parts = openParts(chartOf(state, target), target.wounds);
  // The players may have wrecked every part since the shot was aimed.
  const nowhere = { id: 'nowhere', label: 'Nothing is left to strike', take: () => 'done' as const };
  return {
    seat: unitOf(state, plan.attacker).seat,
    question: `Where does the Aimed Shot strike ${nameOf(state, target)}?`,
    routine: false,
    options:
      parts.length === 0
        ? [nowhere]
        : parts.map((part) => ({
            id: part,
            label: PARTS[part].name,
            detail: PARTS[part].levels[target.wounds[part]],
            take(play) {
              wound(play, target, part);
              return 'done';
            },
          })),
  };
}
