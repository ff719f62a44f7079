import type { Gesture } from '#shared/protocol/requests';
import { useAdvice } from './advice';
import { useFocus } from './focus';
import { liveRuler } from './measuring';
import { tell, useSession } from '../session/session';

const INTERVAL_MS = 80;

function gestureNow(): Gesture {
  const { pointer, pinned, ping, ...rest } = useFocus.getState();
  // A hint's ghost is for its asker alone.
  const ghost = useSession.getState().hint ? null : useAdvice.getState().ghost;
  return { pointer, pinned, ping, ruler: liveRuler(rest), ghost: ghost && { unit: ghost.unit, pose: ghost.pose } };
}

/** Shows the others this player's pointer, ghost, rulers and pings. Returns the function that stops. */
export function shareGestures(): () => void {
  let sent = JSON.stringify(gestureNow());
  const timer = setInterval(() => {
    const gesture = gestureNow();
    const wording = JSON.stringify(gesture);
    // The server forgets a gesture when its connection drops, so pinned rulers go again on the next.
    if (useSession.getState().lost) sent = '';
    else if (wording !== sent && tell('gesture', gesture)) sent = wording;
  }, INTERVAL_MS);
  return () => clearInterval(timer);
}
