import { unique } from '#shared/engine/collections';
import type { RangedWeapon } from '#shared/formats/weapon';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { inches } from '#shared/skirmish/figures';
import { anySays, ask } from '#shared/skirmish/hooks/ask';
import { meleeReach } from '#shared/skirmish/melee/range';
import { SMALL_TURN } from '#shared/skirmish/movement/allowance';
import { distanceAtScale } from '#shared/skirmish/scale';
import { BLAST_RADIUS } from '#shared/skirmish/shooting/tag-rules';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { bodyOf, enemiesOf, HIGH_RANGE, isAirborne, nameOf } from '#shared/skirmish/units';
import { hasTag } from '#shared/skirmish/weapons';
import { INK } from '../palette';
import { arc, circle, outFrom, together, type Drawing } from './drawing';
import { footOf, ringInArc, ringRound } from './rings';

const paysToTurn = (battle: Battle, unit: Unit) =>
  isAirborne(unit) ? anySays(battle, unit, 'liftsVertically', {}) : !anySays(battle, unit, 'turnsFree', {});

/** Where turning begins to cost more, and the flank. */
export function turningArcs(battle: Battle, unit: Unit): Drawing {
  if (!paysToTurn(battle, unit)) return {};
  const [pose, { radius }] = [footOf(battle, unit), bodyOf(battle, unit)];
  const out = radius + distanceAtScale(battle.terms, 6);
  const tag = (offset: number, text: string) => ({
    at: outFrom(pose, pose.facing + offset, out),
    text,
    colour: INK.quiet,
  });
  return {
    strokes: [
      ...[-SMALL_TURN, SMALL_TURN].map((side) => [radius, out].map((far) => outFrom(pose, pose.facing + side, far))),
      arc(pose, out, pose.facing + HALF_ARC, pose.facing + 360 - HALF_ARC),
    ].map((points) => ({ points, colour: INK.quiet, dashed: true })),
    tags: [-1, 1]
      .map((side) => tag((side * (HALF_ARC + SMALL_TURN)) / 2, 'Small turn'))
      .concat(tag(180, unit.turret === 0 ? 'Flank, large turn' : 'Large turn')),
  };
}

export function weaponRanges(battle: Battle, unit: Unit, weapon: RangedWeapon): Drawing {
  if (hasTag(weapon, 'bomb')) return {};
  const [least, most] = weapon.range;
  const below = unit.altitude === 'high' ? `; all below is at ${HIGH_RANGE}″` : '';
  return together([
    least > 0 && ringInArc(battle, unit, { gap: least, text: `Minimum ${least}″`, colour: INK.accent, dashed: true }),
    ringInArc(battle, unit, { gap: most, text: `${weapon.name}: ${most}″${below}`, colour: INK.accent }),
    !anySays(battle, unit, 'rangeIsLimit', {}) &&
      ringInArc(battle, unit, { gap: most * 2, text: `Limit ${most * 2}″`, colour: INK.bad, dashed: true }),
  ]);
}

/** This one runs between centres: a fight starts when the centre of the foe's base reaches it. */
export function meleeRange(battle: Battle, unit: Unit, foe: Unit, text: string | null = null, aside = 0): Drawing {
  if (unit.altitude === 'high' || foe.altitude === 'high') return {};
  return circle(footOf(battle, unit), meleeReach(battle, unit, foe), INK.bad, text, unit.pose.facing + aside);
}

/** One circle, or one for each size of enemy base where that makes a difference. */
export function meleeRanges(battle: Battle, unit: Unit): Drawing {
  const foes = enemiesOf(battle, unit).filter(({ altitude }) => altitude !== 'high');
  const reachTo = (foe: Unit) => meleeReach(battle, unit, foe);
  const reaches = unique((foes.length > 0 ? foes : [unit]).map(reachTo));
  return together(
    reaches.map((reach, index) => {
      const foe = foes.find((each) => reachTo(each) === reach) ?? unit;
      const against = reaches.length > 1 ? ` with ${nameOf(battle, foe)}` : '';
      return meleeRange(battle, unit, foe, `Close combat ${inches(reach)}″${against}`, index * 60 - 30);
    }),
  );
}

export function blastRadius(battle: Battle, target: Unit): Drawing {
  const gap = distanceAtScale(battle.terms, BLAST_RADIUS);
  return ringRound(battle, target, { gap, text: `Blast ${gap}″`, colour: INK.accent, dashed: true, aside: 180 });
}

/** In space, only what is this near a unit can hide it. */
export const coverReach = (battle: Battle, unit: Unit): Drawing =>
  together(
    ask(battle, unit, 'coverReach', {}).map(({ value: gap }) =>
      ringRound(battle, unit, { gap, text: `Cover within ${gap}″`, colour: INK.good, dashed: true, aside: 135 }),
    ),
  );
