import { expect, it } from 'vitest';
import { exhaustionIn, latestNews, thisTurn } from '../../client/campaign/turns';

const news = (type, seat, text = type) => ({ type, seat, text });
const roll = (...faces) => ({ type: 'roll', seat: 0, faces });
const textsOf = (events) => events.map(({ text }) => text);

it('gives the news of each side’s latest turn, without what was taken back', () => {
  const log = [
    news('move', 0, 'placed'),
    ...[news('turn', 0), news('move', 0, 'old')],
    ...[news('turn', 1), roll(3), news('capture', 1, 'second side')],
    ...[news('turn', 2), news('move', 2, 'third side')],
    ...[news('turn', 0), news('move', 0, 'kept'), news('move', 0, 'undone')],
    { type: 'taken-back', seat: 0, events: 1 },
  ];

  expect(textsOf(latestNews(log))).toEqual(['second side', 'third side', 'kept']);
  expect(latestNews(log.slice(0, 1))).toEqual([]);
});

it('counts the Exhaustion rolls of a turn, and not a recruit’s dice or a later loss', () => {
  const later = [roll(1), roll(4), news('loss', 0, 'fell sick'), news('base', 0), roll(2, 5)];
  const exhausted = [news('turn', 0), roll(6, 6), news('loss', 0, 'worn out'), roll(1, 2), ...later];

  expect(exhaustionIn(thisTurn(exhausted))).toEqual({ rolls: 2, losses: ['worn out'] });
  expect(exhaustionIn(thisTurn([...exhausted, news('turn', 1), ...later]))).toEqual({ rolls: 0, losses: [] });
});
