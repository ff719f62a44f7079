import { locate, nameOf } from '#shared/cards/board';
import { sentence } from '#shared/cards/text';
import { PHASES } from '#shared/ms-war/board';
import { PHASE_NAMES } from '#shared/ms-war/names';
import { clausesOf } from '#shared/ms-war/text/phrases';
import type { DuelView } from '#shared/ms-war/view';
import { SideMark } from '../../../ui/side-mark';
import { playerName } from '../../player-names';
import { Chain } from '../chain';
import { PhaseTrack } from '../phase-track';
import { ownSeat, whose } from './naming';

export function DuelTurn({ view }: { view: DuelView }) {
  const seat = view.turn > 0 ? view.seat : null;
  const heading =
    seat === null ? (
      PHASE_NAMES['set-up']
    ) : (
      <>
        <SideMark seat={seat} /> <bdi>{whose(view, seat)}</bdi> turn
      </>
    );
  const phases = PHASES.slice(1).map((phase) => ({
    name: PHASE_NAMES[phase].replace(' Phase', ''),
    isNow: phase === view.phase,
  }));
  return <PhaseTrack {...{ seat, heading, phases }} />;
}

export function DuelChain({ view }: { view: DuelView }) {
  const links = view.chain.toReversed().map(({ seat, from, self, target, effects, manual, resolving = false }) => {
    const own = locate(view, self)?.laid;
    const clauses = clausesOf(effects, { self: own?.card ? nameOf(view, own) : 'itself', target: 'it' });
    const text = [...clauses.map(sentence), ...(manual ? ['Its text is carried out by hand.'] : [])].join(' ');
    // A card's text says "you" of its own player.
    const does = seat !== ownSeat(view) && /\byour?\b/i.test(text) ? `For ${playerName(view, seat)}: ${text}` : text;
    return { seat, from, target, resolving, does };
  });
  return <Chain name="Effect Chain" links={links} />;
}
