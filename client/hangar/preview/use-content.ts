import { useMemo } from 'react';
import { contentFor } from '#shared/skirmish/armies/roster';
import type { Content } from '#shared/skirmish/armies/sheet';
import { useCustomProfiles, useHangar } from '../store';

/** The stock, with the player's designs and imports. */
export function useContent(): Content {
  const stock = useHangar((hangar) => hangar.stock);
  const profiles = useCustomProfiles();
  return useMemo(() => contentFor({ profiles }, stock), [profiles, stock]);
}
