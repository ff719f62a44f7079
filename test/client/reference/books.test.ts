import { describe, expect, it } from 'vitest';
import { GAME_IDS } from '#shared/protocol/games';
import { SPECIALS, TALLY_RULES } from '#shared/gundam-war/specials/all';
import { KEYWORD_TERMS } from '#shared/ms-war/names';
import { abilities } from '#shared/skirmish/abilities/all';
import { NERVE } from '#shared/skirmish/morale/nerve';
import { HIGHEST_TRACK, LOWEST_TRACK } from '#shared/skirmish/morale/tracks';
import { orders } from '#shared/skirmish/orders/all';
import { HIGH_RANGE } from '#shared/skirmish/units';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { TAGS } from '../../../client/hud/glossary';
import { idOf } from '../../../client/reference/book';
import { LOAD_BOOK } from '../../../client/reference/load-book';
import { searcherOf } from '../../../client/reference/search';

const entriesOf = async (game) => (await LOAD_BOOK[game]()).flatMap(({ entries }) => entries);
const entryOf = async (game, name) => (await entriesOf(game)).find(({ title }) => title === name);

describe('the books', () => {
  it.each(GAME_IDS)('%s has unique ids, no dead reference and no hole in its text', async (game) => {
    const [book, entries] = [await LOAD_BOOK[game](), await entriesOf(game)];
    const ids = book.flatMap((chapter) => chapter.entries.map((entry) => idOf(chapter, entry)));
    const titles = entries.map(({ title }) => title);

    expect(ids).toEqual([...new Set(ids)]);
    expect(entries.flatMap(({ see = [] }) => see).filter((title) => !titles.includes(title))).toEqual([]);
    expect(JSON.stringify(book).match(/.{0,40}(undefined|NaN|null|\[object)/g)).toBeNull();
  });

  it.each([
    ['skirmish', 'ability', [...abilities.values()]],
    ['skirmish', 'Order', [...orders.values()]],
    ['skirmish', 'game type', Object.values(GAME_TYPES)],
    ['skirmish', 'weapon tag', Object.values(TAGS).map(([name, summary]) => ({ name, summary }))],
    ['campaign', 'ability', [...abilities.values()]],
    ['ms-war', 'keyword', Object.values(KEYWORD_TERMS)],
    ['gundam-war', 'special effect', [...Object.values(SPECIALS), ...Object.values(TALLY_RULES)]],
  ])('%s has an entry for every %s', async (game, _, rules) => {
    const entries = await entriesOf(game);
    const isThere = ({ name, summary }) => entries.some(({ title, body }) => title === name && body.includes(summary));

    expect(rules.filter((rule) => !isThere(rule))).toEqual([]);
  });

  it('groups the faces of a die that give one result', async () => {
    const { body } = await entryOf('skirmish', 'Criticals and the Damage Chart');

    expect(body[1].rows).toEqual([
      ['1–2', 'Leg'],
      ['3–4', 'Arm'],
      ['5', 'Head'],
      ['6', 'Torso: destroyed'],
    ]);
  });

  it.each([
    ['Wavering and Routed', `${NERVE}+ to Charge`],
    ['Wavering and Routed', `${NERVE}+ to act`],
    ['Health and Mind', `from ${HIGHEST_TRACK} down to −${-LOWEST_TRACK}`],
    ['Flying', `${HIGH_RANGE}″`],
  ])('%s, which borrows from the glossary, agrees with the rules on “%s”', async (title, words) => {
    expect(JSON.stringify(await entryOf('skirmish', title))).toContain(words);
  });
});

describe('searching', async () => {
  const searchers = Object.fromEntries(
    await Promise.all(GAME_IDS.map(async (game) => [game, searcherOf(await LOAD_BOOK[game]())])),
  );
  const titlesFor = (query, game = 'skirmish') => searchers[game](query).hits.map(({ entry }) => entry.title);

  it.each([
    ['cover', 'Cover'],
    ['  CÓVER ', 'Cover'],
    ['chobham armor', 'Chobham Armour'],
    ['defense', 'Defence'],
    ['eleva', 'Elevation'],
    ['sheild', 'Shields'],
    ['sheild break', 'Shield Break'],
    ['penetartion', 'Penetration'],
    ['minofsk', 'Dense Minovsky Particles'],
    ['i field', 'I-Field'],
    ['anti beam', 'Anti-Beam Coating'],
    ['melee', 'Close combat'],
    ['line of sight', 'Sight'],
    ['how do I charge?', 'Charge'],
    ['how far can I move', 'Moving and turning'],
    ['can I shoot twice', 'Actions'],
    ['boosting', 'Boost'],
    ['get to cover', 'Get to Cover'],
  ])('“%s” finds %s first', (query, title) => {
    expect(titlesFor(query)[0]).toBe(title);
  });

  it.each(GAME_IDS)('tells a player of %s how to undo, resign and save', (game) => {
    expect(['undo', 'resign', 'how do I resume'].map((query) => titlesFor(query, game)[0])).toEqual([
      'Taking back',
      'Conceding and agreeing a draw',
      'Leaving and coming back',
    ]);
  });

  it('puts every title that has the word before any entry that only mentions it', () => {
    const inTitle = titlesFor('shield').map((title) => /shield/i.test(title));

    expect(inTitle).toContain(false);
    expect(inTitle.lastIndexOf(true)).toBe(inTitle.indexOf(false) - 1);
  });

  it('wants every word, unless no entry has them all', () => {
    expect(titlesFor('shield flank')).not.toContain('Shield Break');
    expect(titlesFor('aimed shot xylophone')[0]).toBe('Aimed Shot');
    expect(titlesFor('boost xylophone')[0]).toBe('Boost');
  });

  it.each(['xylophone', '?!', '(*[', 'シャア', '<b>zzz</b>'])('finds nothing for %s', (query) => {
    expect(titlesFor(query)).toEqual([]);
  });

  it('keeps to the game', () => {
    expect(titlesFor('cut in', 'gundam-war')[0]).toBe('Cuts and Free Timings');
    expect(titlesFor('what does rolled mean', 'gundam-war')[0]).toBe('Rolled and rerolled');
    expect(titlesFor('psycommu', 'ms-war')).toEqual([]);
    expect(titlesFor('requisition', 'campaign')[0]).toBe('Requisition');
    expect(titlesFor('requisition')).toEqual([]);
  });

  it('says which words of the text were meant', () => {
    const { isMeant } = searchers.skirmish('sheild');

    expect(['Shield', 'shot'].map(isMeant)).toEqual([true, false]);
  });
});
