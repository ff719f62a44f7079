import { snapPoint } from '../../geometry/measure';
import type { Battle } from '../battle';
import type { AttackFrame } from '../frames';
import { ask } from '../hooks/ask';
import { placementFrame } from '../placing/request';
import { type Play, rollDie, rollTest } from '../play';
import { distanceAtScale } from '../scale';
import { hasInArc } from '../sight/facing';
import { isFielded } from '../units';
import { type Attack, isShot } from './attack';
import { aboutAttack, attackFrame } from './plan';

/** The ways in which hits are lost whole, before any defence (r.sequence). */

/** r.elusive */
export function dodge(play: Play, frame: AttackFrame): AttackFrame['at'] | 'done' {
  const about = aboutAttack(play.state, frame.plan);
  const { target } = about;
  const [rule] = frame.hits.length > 0 && isFielded(target) ? ask(play.state, target, 'dodges', about) : [];
  if (!rule) return 'deflect';
  const { needs, inches } = rule.value;
  if (!rollTest(play, target, rule.source, { needs, passed: 'it slips away', failed: 'it is caught' }))
    return 'deflect';

  const near = { corners: [snapPoint(target.pose)], reach: distanceAtScale(play.state.terms, inches) };
  play.call(placementFrame(play.state, 'dodge', [target], { near }));
  return 'done';
}

/** r.yata: a die for each hit, with no regard to range, arc or cover, and none of the weapon's ammunition at stake. */
function shotReturned(battle: Battle, { plan, hits }: AttackFrame): Attack | undefined {
  const { attacker, target, weapon, situation } = aboutAttack(battle, plan);
  if (!isShot(situation) || !isFielded(attacker)) return undefined;
  return {
    attacker: target.id,
    target: attacker.id,
    weapon: { ...weapon, tags: weapon.tags.filter((tag) => tag !== 'limited-ammo') },
    share: { shots: hits.length, diceBefore: 0 },
    situation: {
      ...{ mode: 'shoot', distance: situation.distance, hidden: 0, cover: 'in-cover', coverReasons: ['turned back'] },
      ...{ outOfRange: false, elevated: false, sniping: false, unflankable: true, returned: true },
      faced: hasInArc(battle, attacker, target.pose),
    },
  };
}

export function deflect(play: Play, frame: AttackFrame): AttackFrame['at'] {
  const about = aboutAttack(play.state, frame.plan);
  const [rule] = frame.hits.length > 0 ? ask(play.state, about.target, 'deflects', about) : [];
  if (!rule) return 'locate';
  const { needs, returnsOn } = rule.value;
  const outcome = (face: number) =>
    face >= returnsOn ? 'the shot is turned back' : face >= needs ? 'the shot glances off' : 'the shot gets through';
  const face = rollDie(play, about.target, rule.source, outcome);

  const returned = face >= returnsOn && shotReturned(play.state, frame);
  if (returned) play.call(attackFrame(play.state, returned));
  if (face >= needs) frame.hits = [];
  return 'locate';
}
