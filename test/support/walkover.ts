import { blankReport } from '#shared/campaign/battles/report';
import { seededRandom } from '../../server/bots/luck';

/** A battle takes seconds, so the first side simply wins it, with scratches and a few losses. */
export function walkover(view, seed) {
  const luck = seededRandom(seed);
  const { forces } = view.clash;
  const winner = forces.find(({ seat }) => seat === 0) ?? forces[0];
  const outcomes = blankReport(view).outcomes.map((outcome) =>
    luck() < (winner.units.includes(outcome.unit) ? 0.1 : 0.8)
      ? { ...outcome, fate: 'destroyed', killed: luck() < 0.5 }
      : { ...outcome, integrity: 1 },
  );
  return { type: 'report', report: { battle: view.clash.number, winner: winner.seat, outcomes } };
}
