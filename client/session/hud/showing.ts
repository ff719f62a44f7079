import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { present } from '#shared/engine/present';
import { usePlayback } from '../playback';
import type { Presenter, Showing } from '../presenter';
import { useSession } from '../session';

export const PresenterContext = createContext<Presenter | undefined>(undefined);

export const usePresenter = (): Presenter => present(use(PresenterContext), 'the presenter of this table');

export const useShowing = <T>(select: (showing: Showing) => T): T => useStore(usePresenter().stage, select);

/** Who sits at the table, or who sat there in a replay. */
export function useSeats(): { side: string; name: string | null }[] | undefined {
  const recorded = usePlayback(({ replay }) => replay?.record.seats);
  return useSession(({ table }) => table?.seats) ?? recorded;
}
