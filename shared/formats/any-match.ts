import { campaignReview } from '../campaign/review';
import { cardReview } from '../cards/review/review';
import type { MatchRecord } from '../engine/record';
import type { Refusal } from '../engine/refusal';
import { warChecks } from '../gundam-war/review/checks';
import { duelChecks } from '../ms-war/review/checks';
import { battleReview } from '../skirmish/review/read-match';
import { checkMatchOf } from './read-match';

const REVIEWS = [battleReview, cardReview(duelChecks), cardReview(warChecks), campaignReview];

/** For a match file of any game. The record's `game` says which. */
export const checkAnyMatch = (file: unknown): MatchRecord | Refusal => checkMatchOf(REVIEWS, file);
