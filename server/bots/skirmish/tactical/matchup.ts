import { cachedByIdentity } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { RangedWeapon } from '#shared/formats/weapon';
import type { Cover } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { meleeReach } from '#shared/skirmish/melee/range';
import { shotAt } from '#shared/skirmish/shooting/aim';
import { planShot } from '#shared/skirmish/shooting/shoot';
import type { Terms } from '#shared/skirmish/terms';
import { memo, type Memo } from '../../memo';
import { exchangeOf } from '../greedy/duel';
import { kindOf } from '../greedy/judge';
import type { Fighter } from './fighter';
import { harmOf, valuer } from './harm';
import { WEIGHT } from './weights';

/** Ranges are multiples of this, so every shot within one band is ruled alike. */
const BAND = 3;
const COVERS: Cover[] = ['unobstructed', 'in-cover', 'obstructed'];

export interface Line {
  cover: Cover;
  gap: number;
  faced: boolean;
}

/** What one fighter's attacks on another are worth, in points. The two are set apart, so it holds as they move. */
export interface Matchup {
  shot(weapon: RangedWeapon, line: Line): number;
  charge(inHand: string | null, faced: boolean): number;
  reach: number;
}

function matchUp(battle: Battle, { model, ordered }: Fighter, { model: defender }: Fighter): Matchup {
  const [byLine, byKind, charges] = [memo<Memo<number, number>, RangedWeapon>(), memo<number>(), memo<number>()];
  const likely = (worthFor: (attacker: Unit) => number) =>
    worthFor(model) + (ordered ? WEIGHT.boon * (worthFor(ordered) - worthFor(model)) : 0);
  function weigh(attacker: Unit, weapon: RangedWeapon, cover: Cover, distance: number, faced: boolean): number {
    const target = { ...defender, pose: { x: 0, y: 0, z: 100, facing: faced ? 180 : 0 } };
    const ring = { ...battle, seat: attacker.seat, units: [attacker, target] };
    const shot = shotAt(ring, attacker, weapon, { target, distance, cover, inArc: true, hidden: 0.5, reasons: [] });
    if (isRefusal(shot)) return 0;
    return byKind(kindOf(shot) + (attacker === model), () => {
      const plan = planShot(ring, shot);
      return isRefusal(plan) ? 0 : harmOf(ring, plan);
    });
  }
  return {
    shot(weapon, { cover, gap, faced }) {
      const band = Math.floor(gap / BAND);
      const key = (band * COVERS.length + COVERS.indexOf(cover)) * 2 + Number(faced);
      return byLine(weapon, () => memo())(key, () =>
        likely((attacker) => weigh(attacker, weapon, cover, (band + 0.5) * BAND, faced)),
      );
    },
    charge: (inHand, faced) =>
      charges(`${inHand} ${faced}`, () =>
        likely((attacker) => {
          const { dealt, taken } = exchangeOf(
            battle,
            { ...attacker, inHand },
            defender,
            faced ? 'front' : 'flank',
            valuer(),
          );
          return dealt - taken;
        }),
      ),
    reach: meleeReach(battle, model, defender),
  };
}

const matchupsUnder = cachedByIdentity<Terms, Memo<Matchup>>(() => memo(3000));

export const matchupOf = (battle: Battle, attacker: Fighter, defender: Fighter): Matchup =>
  matchupsUnder(battle.terms)(
    attacker.condition + defender.condition + WEIGHT.kill + WEIGHT.shield + WEIGHT.boon + WEIGHT.morale + WEIGHT.critical,
    () => matchUp(battle, attacker, defender),
  );
