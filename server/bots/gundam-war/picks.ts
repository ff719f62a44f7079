import { faceOf, locate } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import type { Selection } from '#shared/cards/prompts';
import { rankedBy } from '#shared/engine/collections';
import type { Board } from '#shared/gundam-war/board';
import type { Command } from '#shared/gundam-war/commands';
import type { WarPrompt } from '#shared/gundam-war/play';
import { powerOf, totalOf } from '#shared/gundam-war/power';
import { isA, onField, readingOf } from '#shared/gundam-war/standing';
import { surveyOf } from '#shared/gundam-war/survey';
import { ENOUGH_POWER, groupWorth } from './worth';

/** It gives up the cards that it would miss least, and aims at those that matter most. */
export function pickFor(board: Board, { kind, seat }: WarPrompt, { among, least, most }: Selection): Command {
  const survey = surveyOf(board);
  const power = totalOf(powerOf(survey, seat));
  function weightOf(copy: Copy): number {
    const card = onField(survey, copy.id);
    if (card) return isA('g', card) ? 5 : groupWorth(survey, card);
    if (kind === 'payment' && locate(board, copy.id)?.zone === 'junkyard') return 0;
    const { types, total } = readingOf(faceOf(board, copy));
    if (types.includes('g')) return power < ENOUGH_POWER ? 6 : 1;
    return 3 + (total <= power + 1 ? total / 2 : power - total);
  }
  const ranked = rankedBy(among, weightOf);
  const picked = kind === 'discard' || kind === 'payment' ? ranked.toReversed().slice(0, least) : ranked.slice(0, most);
  return { type: 'pick', cards: picked.map(({ id }) => id) };
}
