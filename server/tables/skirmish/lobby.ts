import type { Army } from '#shared/formats/army';
import type { Scenario } from '#shared/formats/scenario';
import type { ArmySource } from '#shared/protocol/lobby';
import type { Leave } from '#shared/skirmish/armies/roster';
import type { Lobby, LobbySide } from '../../storage/lobbies';

export interface BattleSide extends LobbySide {
  limit: number;
  /** The settings that its army depends on, and that are still off. */
  needs: Leave[];
  source: ArmySource;
  /** The army that the scenario held whole for this side, so that its player can go back to it. */
  written?: Army | undefined;
  /** Whose hangar the army is from, if anyone's. */
  keeper: string | null;
}

/** A scenario being agreed. */
export interface BattleLobby extends Lobby {
  /** It holds its own copy of each army, and of any terrain that was rolled or edited. */
  scenario: Scenario;
  sides: BattleSide[];
}
