import type { CardOf } from '#shared/formats/cards';
import type { CardGameId } from '#shared/protocol/games';
import { GUNDAM_WAR_KIT } from './gundam-war/kit';
import type { BenchKit } from './kit';
import { MS_WAR_KIT } from './ms-war/kit';

const KITS: { [G in CardGameId]: BenchKit<CardOf<G>> } = { 'ms-war': MS_WAR_KIT, 'gundam-war': GUNDAM_WAR_KIT };

export const kitOf = <G extends CardGameId>(game: G): BenchKit<CardOf<G>> => KITS[game];
