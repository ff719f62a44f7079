import { present } from '../../engine/present';
import { refuse } from '../../engine/refusal';
import { within } from '../../geometry/measure';
import { stow } from '../damage/departure';
import { counted, inches } from '../figures';
import { anySays } from '../hooks/ask';
import { placementFrame } from '../placing/request';
import { isCramped } from '../placing/spots';
import { distanceAtScale } from '../scale';
import { around } from '../transport/berths';
import { record } from '../turn/budget';
import type { Manoeuvre } from '../turn/manoeuvres';
import { gapBetween, isFielded, nameOf, sheetOf } from '../units';
import { parentOf, swarmsOf } from './swarms';

export const RETRIEVAL = 6;

/** funnel.launch */
const launch: Manoeuvre = {
  id: 'launch',
  name: 'Launch funnels',
  summary: 'Puts swarms anywhere within the launcher’s Range, up to its Control. They may act at once.',
  isFor: (battle, unit) => swarmsOf(battle, unit).some(({ status }) => status === 'aboard'),
  plan(battle, unit) {
    const { range: launchRange, control } = present(sheetOf(battle, unit).launcher, 'a launcher');
    if (!anySays(battle, unit, 'isNewtype', {})) return refuse('Only a Newtype can launch funnels.');
    const swarms = swarmsOf(battle, unit);
    const most = control - swarms.filter(isFielded).length;
    if (most < 1) return refuse(`${nameOf(battle, unit)} can control only ${counted(control, 'swarm')} at once.`);

    const aboard = swarms.filter(({ status }) => status === 'aboard');
    const frame = placementFrame(battle, 'launch', aboard, { near: around(battle, unit, aboard, launchRange), most });
    if (isCramped(battle, frame.prompt)) return refuse('There is no room here to launch a swarm.');
    return { speed: 'slow', take: (play) => play.call(frame) };
  },
};

/** funnel.retrieve */
const retrieve: Manoeuvre = {
  id: 'retrieve',
  name: 'Return to launcher',
  summary: 'Free, within 6″ of its parent. A full turn aboard recharges it.',
  anyTime: true,
  isFor: (battle, unit) => parentOf(battle, unit) !== undefined,
  plan(battle, unit) {
    const parent = present(parentOf(battle, unit), 'a parent');
    if (!isFielded(parent)) return refuse(`${nameOf(battle, parent)} is not on the field.`);
    const [gap, reach] = [gapBetween(battle, unit, parent), distanceAtScale(battle.terms, RETRIEVAL)];
    if (!within(gap, reach))
      return refuse(`${nameOf(battle, parent)} is ${inches(gap)} inches away; it takes a swarm aboard from ${reach}.`);
    return {
      speed: 'free',
      take(play) {
        record(unit, 'boarded');
        stow(play, unit, parent);
      },
    };
  },
};

export const funnelManoeuvres = [launch, retrieve];
