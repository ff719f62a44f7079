import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { RangedWeapon } from '../../formats/weapon';
import { bodyOfPiece } from '../../geometry/piece';
import { VOLLEY_ROLL } from '../attack/hits';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { anySays, whoSays } from '../hooks/ask';
import { type Play, rollTest } from '../play';
import { tooDark } from '../sight/facing';
import { hasSight, sighting, type Sighting } from '../sight/sight';
import { enemyInArc } from '../sight/targets';
import type { Piece } from '../terms';
import { standingField } from '../terrain/standing';
import { piecesAt } from '../terrain/water';
import { nameOf } from '../units';
import { hasTag } from '../weapons';
import { type Shot, shotAt } from './aim';

/** tag.volley-limits: nothing on our tables is overhead but trees, and a bridge over a boat. */
function roofOver(battle: Battle, unit: Unit): Piece | undefined {
  const afloat = anySays(battle, unit, 'keepsToWater', {});
  return piecesAt(standingField(battle), unit.pose).find(
    (piece) => (piece.form === 'woods' && unit.pose.y < bodyOfPiece(piece).top) || (piece.spans && afloat),
  );
}

export const isHidden = ({ cover }: Sighting): boolean => cover === 'no-sight' || cover === 'obstructed';

/** tag.volley, r.volley */
export function lobAt(battle: Battle, unit: Unit, weapon: RangedWeapon, id: string): Shot | Refusal {
  if (!hasTag(weapon, 'volley')) return refuse(`${weapon.name}: cannot Volley.`);
  const [denied] = whoSays(battle, unit, 'volleyDenied', {});
  if (denied) return refuse(`No Volley can be fired: ${denied}.`);
  const roof = roofOver(battle, unit);
  if (roof) return refuse(`A Volley needs open sky, and ${nameOf(battle, unit)} is under the ${roof.name}.`);

  const target = enemyInArc(battle, unit, id);
  if (isRefusal(target)) return target;
  const seen = sighting(battle, unit, target);
  const [name, dark] = [nameOf(battle, target), tooDark(battle, unit, seen.distance)];
  if (dark) return refuse(`${name} is hidden by ${dark}.`);
  if (!isHidden(seen)) return refuse(`${name} is not hidden; shoot it directly.`);

  const shot = shotAt(battle, unit, weapon, { ...seen, target, cover: 'in-cover' });
  if (isRefusal(shot)) return shot;
  if (shot.situation.outOfRange)
    return refuse(`${inches(seen.distance)} inches away; a Volley needs ${weapon.range.join(' to ')}.`);
  const lobbed = {
    cover: 'in-cover' as const,
    coverReasons: ['Volley'],
    volley: { seen: hasSight(battle, target, unit) },
  };
  return { ...shot, situation: { ...shot.situation, ...lobbed } };
}

export const volleyLands = (play: Play, unit: Unit): boolean =>
  rollTest(play, unit, 'Volley', { needs: VOLLEY_ROLL, passed: 'it falls on the target', failed: 'it falls wide' });
