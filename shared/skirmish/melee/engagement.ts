import { rankedBy, unique } from '../../engine/collections';
import type { Battle, Unit } from '../battle';
import type { Charge, EngagementFrame, Fighter, MeleeFrame } from '../frames';
import { settlePilots } from '../morale/checks';
import type { BattleState, Procedure } from '../play';
import { ridersOn } from '../space/space-rules';
import { seatsFrom } from '../teams';
import { isAirborne, isFielded, nameOf, unitOf } from '../units';
import { foesInRange } from './range';

/** The active player's unit first. */
type Pair = [Unit, Unit];

export const pairKey = ([a, b]: Pair): string => `${a.id}-${b.id}`;

const turnsAway = (battle: Battle, { seat }: Unit) => seatsFrom(battle, battle.seat).indexOf(seat);

function openPairs(state: BattleState, { stirred, resolved }: EngagementFrame): Pair[] {
  const pairs = stirred
    .map((id) => unitOf(state, id))
    .flatMap((unit) => [unit, ...ridersOn(state, unit)])
    // r.air-melee
    .filter((unit) => isFielded(unit) && !isAirborne(unit))
    .flatMap((unit) =>
      foesInRange(state, unit).map((foe): Pair =>
        turnsAway(state, foe) < turnsAway(state, unit) ? [foe, unit] : [unit, foe],
      ),
    );
  const byKey = new Map(pairs.map((pair) => [pairKey(pair), pair]));
  return [...byKey].flatMap(([key, pair]) => (resolved.includes(key) ? [] : [pair]));
}

const fighter = ({ id }: Unit): Fighter => ({ unit: id, charge: null, weapon: null, leaves: false, dealt: 0 });

export function meleeFrame([unit, foe]: Pair, at: MeleeFrame['at']): MeleeFrame {
  return { kind: 'melee', at, fighters: [fighter(unit), fighter(foe)], now: 0, piercing: false };
}

const isPierced = (charge: Charge | null, [, foe]: Pair) => charge?.piercing?.foe === foe.id;

function fightBetween(pair: Pair, charge: Charge | null): MeleeFrame {
  const [unit, foe] = pair;
  if (charge?.unit !== unit.id || !charge.foes.includes(foe.id)) return meleeFrame(pair, 'stand-or-leave');
  const frame = meleeFrame(pair, 'begin');
  frame.fighters[0].charge = charge.flanked.includes(foe.id) ? 'flank' : 'front';
  frame.piercing = isPierced(charge, pair);
  if (frame.piercing) frame.fighters[0].weapon = charge.piercing?.weapon ?? null;
  return frame;
}

/** All the fights that follow from one movement, each pair at most once (r.decline). */
export const engagement: Procedure<EngagementFrame> = {
  look(play, frame) {
    if (settlePilots(play)) return 'look';
    return openPairs(play.state, frame).length > 0 ? 'next-fight' : 'done';
  },

  'next-fight': {
    offer: (state, frame) => ({
      seat: state.seat,
      question: 'Several enemies are in close combat range. Which fight comes next?',
      routine: false,
      options: rankedBy(openPairs(state, frame), (pair) => Number(isPierced(frame.charge, pair))).map((pair) => ({
        id: pairKey(pair),
        label: pair.map((unit) => nameOf(state, unit)).join(' against '),
        take(play) {
          frame.resolved.push(pairKey(pair));
          frame.stirred = unique([...frame.stirred, ...pair.map(({ id }) => id)]);
          play.call(fightBetween(pair, frame.charge));
          return 'look';
        },
      })),
    }),
  },
};
