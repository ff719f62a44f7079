import { type Refusal, refuse } from '../../engine/refusal';
import { distance, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { ask } from '../hooks/ask';
import type { DeployPrompt } from '../prompts';
import { distanceAtScale } from '../scale';
import type { Piece } from '../terms';
import { standingField } from '../terrain/standing';
import { isInWater, waterAt } from '../terrain/water';
import { nameOf, touchingDistance, unitOf } from '../units';

export const APART = 6;
const WIDE_WATER = 6;

const isWideWater = ({ water, size: [x, , z] }: Piece) => water && within(WIDE_WATER, Math.min(x, z));

const waysOf = (battle: Battle, unit: Unit) => ask(battle, unit, 'ambushesFrom', {}).map(({ value }) => value);

/** ambush.who */
export function whyCannotAmbush(battle: Battle, unit: Unit): Refusal | undefined {
  const ways = waysOf(battle, unit);
  if (ways.length === 0) return refuse(`${nameOf(battle, unit)} has no way to Ambush.`);
  const hasWay = ways.includes('anywhere') || standingField(battle).pieces.some(isWideWater);
  return hasWay
    ? undefined
    : refuse(`${nameOf(battle, unit)} Ambushes from water ${WIDE_WATER} inches across, and this table has none.`);
}

/** The pieces that a unit has to arrive in. Null if it may arrive anywhere. */
export const ambushWaters = (battle: Battle, unit: Unit): Piece[] | null =>
  waysOf(battle, unit).includes('anywhere') ? null : standingField(battle).pieces.filter(isWideWater);

/** ambush.legal, for a unit posed where it would arrive. */
export function whyNotAmbushFrom(battle: Battle, unit: Unit): Refusal | undefined {
  const waters = ambushWaters(battle, unit);
  const isLegal = !waters || (isInWater(battle, unit) && waterAt(standingField(battle), unit.pose).some(isWideWater));
  return isLegal
    ? undefined
    : refuse(`${nameOf(battle, unit)} can Ambush only from water at least ${WIDE_WATER} inches across.`);
}

export const gapBetweenAmbushes = ({ terms }: Battle): number => distanceAtScale(terms, APART);

/** ambush.points */
export function whyNotAmbushAt(battle: Battle, unit: Unit, { named }: DeployPrompt): Refusal | undefined {
  const least = gapBetweenAmbushes(battle);
  for (const { unit: id, pose } of named) {
    const gap = distance(pose, unit.pose) - touchingDistance(battle, unit, unitOf(battle, id));
    if (!within(least, gap))
      return refuse(
        `That is ${inches(Math.max(0, gap))} inches from ${nameOf(battle, { id })}; Ambushes are at least ${least} apart.`,
      );
  }
  return whyNotAmbushFrom(battle, unit);
}
