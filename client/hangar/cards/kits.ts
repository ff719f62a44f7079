import type { AnyCard, CardOf } from '#shared/formats/cards';
import type { CardGameId } from '#shared/protocol/games';
import { GUNDAM_WAR_KIT } from './gundam-war/kit';
import type { BenchKit } from './kit';
import { MS_WAR_KIT } from './ms-war/kit';

const KITS: { [G in CardGameId]: BenchKit<CardOf<G>> } = { 'ms-war': MS_WAR_KIT, 'gundam-war': GUNDAM_WAR_KIT };

/** A deck or a list holds only cards of its own game, which the compiler cannot follow. */
export const kitOf = (game: CardGameId) => KITS[game] as BenchKit<AnyCard>;
