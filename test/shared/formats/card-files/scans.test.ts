import { expect, it } from 'vitest';
import { matchScans } from '#shared/formats/card-files/scans';
import { list } from '../../../support/card-files';

it.each([
  ['sets/setimages/set1/PL_001__ada_vos.JPG', 'PL-001'],
  ['scans\\ms2.png', 'MS-002'],
  ['MS-050 front (1).jpeg', 'MS-050'],
  ['ms-050-great-crane.webp', 'MS-050'],
  ['MS_050_anything.jpg', 'MS-050'],
  ['cafe raid - Copy.jpg', 'EV-001'],
  ['Heron-2.jpg', 'MS-002'],
  ['dock_7.png', 'BF-001'],
  ['Heron.jpg', undefined],
  ['IMG_0001.jpg', undefined],
  ['MS-050 back.jpg', undefined],
  ['__MACOSX/._MS-050.jpg', undefined],
  ['MS-050.txt', undefined],
])('matches %s to %s', (file, number) => {
  expect(matchScans([file], list.cards).get(file)).toBe(number);
});

it('gives a card only the file that fits it best', () => {
  expect([...matchScans(['MS-001 old.jpg', 'MS_001_Heron.jpg'], list.cards)]).toEqual([['MS_001_Heron.jpg', 'MS-001']]);
});
