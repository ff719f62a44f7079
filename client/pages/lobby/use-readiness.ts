import { unique } from '#shared/engine/collections';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { listed } from '#shared/skirmish/figures';
import { SETTINGS } from '#shared/skirmish/setup/settings';
import type { ReadyProps } from './ready-bar';
import { useSharedTerrain } from './terrain/shared-terrain';

/** What holds up Ready in a battle's lobby. */
export function useReadiness(lobby: LobbyInfo): ReadyProps {
  const isSaving = useSharedTerrain(({ pending }) => pending.length > 0);
  const needs = listed(unique(lobby.seats.flatMap((seat) => seat.needs)).map((id) => SETTINGS[id].name));
  const obstacle = `Nobody can be ready until the owner switches on ${needs}, or that army is changed.`;
  return { lobby, isSaving, obstacle: needs ? obstacle : undefined };
}
