import { tellOrExplain, useSession } from './session';

export function askForHint(): void {
  const { hint, promptId } = useSession.getState();
  if (!hint && tellOrExplain('hint', { promptId })) useSession.setState({ hint: 'awaited', notice: null });
}

export const dropHint = (): void => useSession.setState({ hint: null });
