import { expect, it } from 'vitest';
import { contentFor } from '#shared/skirmish/armies/roster';
import { filtered, listProfiles, NO_FILTER } from '../../client/hangar/builder/catalogue/listings';
import { catalogue } from '../../server/content';

const gm = catalogue.profiles.get('gm');
const profiles = [
  { ...gm, id: 'mine', name: 'Mark 10' },
  { ...gm, id: 'theirs', name: 'Mark 9', source: 'A catalogue', tags: ['space-unsuitable'] },
];
const all = listProfiles(contentFor({ profiles }, catalogue), catalogue);
const found = (filter) => filtered(all, { ...NO_FILTER, ...filter }).map(({ key }) => key);

it('searches names, weapons and abilities, whatever the case and punctuation', () => {
  expect(found({ search: 'ZGOK' })).toEqual(['zgok']);
  expect(found({ search: 'hizack stealth' })).toEqual(['hizack-custom']);
  expect(found({ search: 'dom sturmfaust' })).toEqual(['dom', 'rick-dom']);
});

it('filters by origin, theatre and type, and lists no swarm', () => {
  expect(found({ search: 'mark' })).toEqual(['theirs', 'mine']);
  expect([found({ origin: 'designed' }), found({ origin: 'imported' })]).toEqual([['mine'], ['theirs']]);
  expect(found({ search: 'mark', theatre: 'space' })).toEqual(['mine']);
  expect(found({ search: 'zeon', shelf: 'Vehicle' })).toEqual(['zeon-apc']);
  expect(found({})).not.toContain('bit-swarm');
});
