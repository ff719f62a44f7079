import { useMemo } from 'react';
import type { DuelView } from '#shared/ms-war/view';
import { useCardFocus } from '../../focus';
import { useCardStage } from '../../stage';
import { forecast } from './forecast';

/** How the battle would end, with the defenders that the player has picked and not yet sent. */
export function useOutlook(view: DuelView) {
  const behind = useCardStage((stage) => stage.behind);
  const picked = useCardFocus((focus) => focus.picked);
  return useMemo(() => {
    const defenders = view.prompt?.kind === 'defend' ? picked : [];
    return { defenders, outlook: behind ? null : forecast(view, defenders) };
  }, [view, picked, behind]);
}
