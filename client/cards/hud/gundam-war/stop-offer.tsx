import type { Seat } from '#shared/engine/game';
import { USUAL_STOPS } from '#shared/gundam-war/stops';
import type { WarView } from '#shared/gundam-war/view';
import { tellOrExplain, useSession } from '../../../session/session';
import { useSelectedMoves } from '../moves';
import { missedStop } from './missed-stop';

/** The referee must not stop for what a hand holds, as the pause would give it away. So its player is asked. */
export function StopOffer({ view, seat }: { view: WarView; seat: Seat }) {
  const table = useSession((session) => session.table);
  const isChoosing = useSelectedMoves().length > 0;
  const chosen = table?.stops ?? USUAL_STOPS;
  const missed = missedStop(view, seat, chosen);
  if (!missed || isChoosing || table?.askEverything) return null;
  return (
    <div className="row">
      <p className="small warning grow">
        Your stops skip the time to play <bdi>{missed.name}</bdi>.
      </p>
      <button onClick={() => tellOrExplain('prefer', { stops: [...chosen, ...missed.stops] })}>Stop then</button>
    </div>
  );
}
