import { rankedBy, unique } from '#shared/engine/collections';
import type { Unit } from '#shared/skirmish/battle';
import { whyRooted } from '#shared/skirmish/movement/actions';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import { speedOf } from '#shared/skirmish/movement/speed';
import { isAirborne } from '#shared/skirmish/units';
import { shuffled } from '../../luck';
import { firstLegal, type Step } from '../greedy/footwork';
import { havingMoved } from '../greedy/imagine';
import type { Mind } from '../greedy/mind';
import type { Scales } from '../greedy/stance';
import { latticeAround } from './lattice';
import { Outlook } from './outlook';

/** So many spots are sized up from the lattice, and the best of each kind are then weighed by the rules themselves. */
const SPOTS = { surveyed: 40, best: 3, toStrike: 5, toHide: 2 };

/** The steps at one pace that seem best: to stand at, to attack from with a second action, and to hide in after a first. */
export function survey(mind: Mind, unit: Unit, pace: Pace, { prospects, risks }: Scales): Step[] {
  const { battle } = mind.judge;
  if (whyRooted(battle, unit) || isAirborne(unit)) return [];
  const spots = shuffled(mind.luck, latticeAround(unit.pose, speedOf(battle, unit, pace).inches));
  const mayStrike = pace === 'move' && unit.turn.actionsLeft > 1;
  const strikesFrom = mayStrike ? new Outlook(battle, unit, 'this').threatsFrom(unit, 'inOneAction') : () => [];

  const weighed = firstLegal(mind, unit, pace, spots, SPOTS.surveyed).map((step) => {
    const after = havingMoved(battle, unit, step.plan);
    const safety = mind.ground(after.pose) - risks(after);
    const worth = prospects(after) - risks(after);
    return { step, safety, worth, striking: worth + Math.max(0, ...strikesFrom(after.pose)) };
  });
  const bestFor = (aim: 'safety' | 'worth' | 'striking', count: number) =>
    rankedBy(weighed, (spot) => spot[aim])
      .slice(0, count)
      .map(({ step }) => step);
  const paired = mayStrike ? [...bestFor('striking', SPOTS.toStrike), ...bestFor('safety', SPOTS.toHide)] : [];
  return unique([...bestFor('worth', SPOTS.best), ...paired]);
}
