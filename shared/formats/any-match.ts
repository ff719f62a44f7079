import type { MatchRecord } from '../engine/record';
import type { Refusal } from '../engine/refusal';
import { duelReview } from '../ms-war/review/read-match';
import { battleReview } from '../skirmish/review/read-match';
import { checkMatchOf } from './read-match';

/** For a match file of any game. The record's `game` says which. */
export const checkAnyMatch = (file: unknown): MatchRecord | Refusal => checkMatchOf([battleReview, duelReview], file);
