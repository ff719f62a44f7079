import type { CardGameId } from '../../protocol/games';
import type { CardOf } from '../cards';
import type { CardReader } from './game';
import { gundamWarReader } from './gundam-war/reader';
import { msWarReader } from './ms-war/reader';

export const READERS: { [G in CardGameId]: CardReader<CardOf<G>> } = {
  'ms-war': msWarReader,
  'gundam-war': gundamWarReader,
};
