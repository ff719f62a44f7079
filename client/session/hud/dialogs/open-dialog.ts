import { create } from 'zustand';
import { useSession } from '../../session';

/** Those that each game supplies for itself. */
export type GameDialog = 'briefing' | 'settings' | 'help' | 'referee' | 'stops' | 'result';

type DialogName = GameDialog | 'invite' | 'match';

/** Which of the table's own dialogs is open. */
export const useOpenDialog = create<DialogName | null>(() => null);

export function openDialog(name: DialogName | null): void {
  // A dialog shows the notice as its own refusal, so it must not inherit one.
  if (name) useSession.setState({ notice: null });
  useOpenDialog.setState(name, true);
}
