import { backstageOf, decksIn, positionIn } from '../../cards/review/resume';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { agreeWar, type StockCards, type WarTerms } from '../deck';
import type { WarState } from '../play';
import { freshWar } from '../setup';
import { windowOf } from '../window';
import { warChecks } from './checks';
import { WAR_STARTS } from './starts';

export function warBehind(position: unknown, stock: StockCards): { terms: WarTerms; state: WarState } | Refusal {
  const view = positionIn(position, warChecks, WAR_STARTS);
  if (isRefusal(view)) return view;
  if (view.sides.some(({ zones }) => zones.nation.length === 0)) return refuse('That position has already been won.');
  const terms = agreeWar(decksIn(view), stock);
  if (isRefusal(terms)) return terms;
  const [fresh, { turn, seat, phase, delayed, history, clock }] = [freshWar(terms), view];
  const state: WarState = {
    ...{ ...fresh, turn, seat, phase, stage: 'after', delayed, history, clock },
    ...backstageOf(view, fresh, warChecks),
    stack: [
      { kind: 'turn', at: 'next-phase' },
      { ...windowOf('free'), at: 'priority', seat },
    ],
  };
  return { terms, state };
}
