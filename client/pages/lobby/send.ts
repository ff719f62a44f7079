import type { ToServer } from '#shared/protocol/requests';
import { tellOrExplain, useSession } from '../../session/session';

/** Clears the last refusal, which would otherwise seem to answer this message. */
export function send<Type extends keyof ToServer>(type: Type, message: ToServer[Type]): void {
  useSession.setState({ notice: null });
  tellOrExplain(type, message);
}
