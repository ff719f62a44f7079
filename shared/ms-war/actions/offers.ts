import type { Seat } from '../../engine/game';
import type { Next } from '../../engine/procedure';
import { sideOf } from '../board';
import type { DuelFrame, Menu, Offer, Play } from '../play';
import { type Action, actionsIn, barredIn, type Intent, whyNotAmong } from './action';

/** All that a menu needs to offer some intents. */
export const offering = <F extends DuelFrame>(
  intents: Intent[],
  then: (play: Play, action: Action) => Next<F>,
  passes: Offer<F>[],
): Pick<Menu<F>, 'offers' | 'barred' | 'whyNot'> => ({
  offers: [
    ...actionsIn(intents).map((action): Offer<F> => ({
      command: action.command,
      label: action.label,
      take(play) {
        action.take(play);
        return then(play, action);
      },
    })),
    ...passes,
  ],
  barred: barredIn(intents),
  whyNot: (command) => whyNotAmong(intents, command),
});

type Until = 'something' | 'turn-end';

/** The plain pass, then those that go on passing. */
export const passOffers = <F extends DuelFrame>(
  seat: Seat,
  labels: { once: string } & Partial<Record<Until, string>>,
  pass: (play: Play) => Next<F>,
): Offer<F>[] =>
  (['once', 'something', 'turn-end'] as const).flatMap((until): Offer<F>[] => {
    const label = labels[until];
    function take(play: Play) {
      sideOf(play.state, seat).passing = until === 'once' ? null : until;
      return pass(play);
    }
    return label ? [{ command: { type: 'pass', ...(until !== 'once' && { until }) }, label, take }] : [];
  });

export const choice = <F extends DuelFrame>(option: string, label: string, take: Offer<F>['take']): Offer<F> => ({
  command: { type: 'choose', option },
  label,
  take,
});
