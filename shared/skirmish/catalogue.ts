import type { Ace, Army } from '../formats/army';
import type { BattleMap, PieceKind } from '../formats/map';
import type { Profile } from '../formats/profile';
import type { Scenario } from '../formats/scenario';
import type { Weapon } from '../formats/weapon';

/** The content that files may refer to by name. The rules hold none of it themselves. */
export interface Catalogue {
  terrain: ReadonlyMap<string, PieceKind>;
  weapons: ReadonlyMap<string, Weapon>;
  profiles: ReadonlyMap<string, Profile>;
  aces: ReadonlyMap<string, Ace>;
  armies: ReadonlyMap<string, Army>;
  maps: ReadonlyMap<string, BattleMap>;
  scenarios: ReadonlyMap<string, Scenario>;
}
