import { describe, expect, it } from 'vitest';
import { madeHeroic, promoted } from '#shared/skirmish/characters/advancement';
import { awardsTo, isPilotLost } from '#shared/skirmish/characters/experience';
import { titleOfPilot } from '#shared/skirmish/characters/ranks';
import { catalogue } from '../../../server/content';
import { at, battle, north, south } from '../../support/battle';
import { muster, suit } from '../../support/scenario';

const TRAITS = ['stoic', 'swift', 'gallant', 'fierce', 'rash', 'leader'];
const MODS = ['intelligent', 'magnetic-coating', 'improved-optics', 'heavy-plating'];

const flying = (profile, pilot, more = {}) => suit(profile, [], { pilot: { traits: [], ...pilot }, ...more });
const inAZaku = (pilot, more) => muster('zeon', [flying('zaku-ii', pilot, more)]);
const costOf = (pilot) => inAZaku(pilot).points - inAZaku({}).points;
const ace = (id) => catalogue.aces.get(id);

describe('ranks', () => {
  it.each([
    ['character.rank-1', 1, 10, 0, 0],
    ['character.rank-2', 2, 30, 1, 0],
    ['character.rank-3', 3, 60, 1, 0],
    ['character.rank-4', 4, 100, 2, 0],
    ['character.rank-5', 5, 150, 2, 1],
    ['character.rank-6', 6, 210, 3, 1],
    ['character.rank-7', 7, 280, 3, 2],
    ['character.rank-8', 8, 360, 4, 2],
    ['character.rank-9', 9, 450, 4, 3],
    ['character.rank-10', 10, 550, 5, 3],
  ])('%s: rank %d costs %d, with %d traits and %d modifications', (_, rank, points, traits, mods) => {
    const full = { rank, traits: TRAITS.slice(0, traits), mods: MODS.slice(0, mods) };

    expect([costOf(full), inAZaku(full).problems]).toEqual([points, []]);
    expect(inAZaku({ ...full, traits: TRAITS.slice(0, traits + 1) }).problems[0]).toContain('drop a trait');
    expect(inAZaku({ ...full, mods: MODS.slice(0, mods + 1) }).problems[0]).toContain('drop a modification');
  });

  it('character.titles: follow the faction and the service, and can be replaced for nothing', () => {
    const titles = ['federation', 'zeon', 'axis'].flatMap((faction) =>
      ['ground', 'space'].map((service) => titleOfPilot({ rank: 10, service }, faction)),
    );

    expect(titles).toEqual(['Captain', 'Lieutenant Commander', 'Major', 'Commander', 'Commander', 'Commander']);
    expect(titleOfPilot({ rank: 10, title: 'Blue Giant' }, 'zeon')).toBe('Blue Giant');
    expect(costOf({ rank: 10, title: 'Blue Giant' })).toBe(550);
  });

  it('character.rank-budget: over a tenth of the limit on ranks is advised against, and legal', () => {
    const within = (limit) => muster('zeon', [flying('zaku-ii', { rank: 4 })], limit);

    expect(within(1000).advice).toEqual([]);
    expect(within(999)).toMatchObject({ problems: [], advice: [expect.stringContaining('Ranks take 100')] });
  });
});

describe('the book’s Characters', () => {
  it.each([
    ['example.cost-amuro', 'amuro', 400, 'Chief Petty Officer'],
    ['example.cost-char', 'char', 750, 'Lieutenant Commander'],
    ['example.cost-shiro', 'shiro', 280, 'Ensign'],
    ['example.cost-sophie', 'sophie', 280, '2nd Lieutenant'],
  ])('%s: %s comes ready made at %d points', (_, id, points, title) => {
    const { profile, pilot } = ace(id);
    const [piloted, plain] = [pilot, {}].map((each) => muster(pilot.faction, [flying(profile, each)]));

    expect([piloted.points - plain.points, piloted.problems]).toEqual([points, []]);
    expect(titleOfPilot(pilot, pilot.faction)).toBe(title);
  });

  it.each([
    [
      'example.cost-ramba',
      { rank: 10, traits: TRAITS.slice(0, 5), mods: MODS.slice(0, 3), heroics: ['veteran', 'flanker'] },
      750,
    ],
    ['example.cost-char-early', { rank: 7, heroics: ['newtype-1', 'red-comet'] }, 480],
    ['heroic.points', { rank: 1, heroics: ['newtype-3', 'full-armour'] }, 410],
  ])('%s: %j costs %d', (_, pilot, points) => {
    expect([costOf(pilot), inAZaku(pilot).problems]).toEqual([points, []]);
  });
});

describe('what a Character may take', () => {
  it('character.any-number: every unit may have one, each paid for', () => {
    const roster = muster(
      'zeon',
      [1, 2, 3].map((rank) => flying('zaku-ii', { rank })),
    );

    expect(roster).toMatchObject({ points: 3 * 120 + 10 + 30 + 60 + 3 * (inAZaku({}).points - 120), problems: [] });
  });

  it('character.unit: one unit at a time, of any type, in their own faction', () => {
    const { pilot } = ace('sophie');

    expect(muster('zeon', [flying('dom', pilot), flying('gouf', pilot)]).problems[0]).toContain('more than one unit');
    expect(muster('federation', [flying('gm', pilot)]).problems[0]).toContain('does not serve Earth Federation');
    expect(muster('zeon', [flying('magella', { rank: 2, traits: ['stoic'] })]).problems).toEqual([]);
  });

  it('character.transfer: traits and modifications work in whichever unit they pilot', () => {
    const { pilot } = ace('shiro');

    for (const profile of ['gm', 'guncannon']) {
      const [sheet] = muster('federation', [flying(profile, pilot)]).sheets;
      expect(sheet.integrity).toBe(catalogue.profiles.get(profile).integrity + 2);
      expect(sheet.abilities).toContainEqual({ id: 'merciful' });
    }
  });

  it('character.rare, r.rare: one Terrifying pilot for each 2000 points begun, Mobile Armours aside', () => {
    const dread = flying('zaku-ii', { rank: 2, traits: ['terrifying'] });

    expect(muster('zeon', [dread, suit('big-zam')], 2000).problems).toEqual([]);
    expect(muster('zeon', [dread, dread], 2000).problems[0]).toContain('Terrifying is Rare');
    expect(muster('zeon', [dread, dread], 2001).problems).toEqual([]);
  });

  it('character.command: a Character commands from a C unit for nothing, and from another for 10 points', () => {
    const troops = [suit('dom'), suit('dom'), suit('dom')];
    const post = (profile) => {
      const [leading, not] = [true, false].map((commander) =>
        muster('zeon', [flying(profile, { rank: 1 }, { commander }), ...troops]),
      );
      return [leading.points - not.points, leading.problems];
    };

    expect([post('gouf-custom'), post('dom')]).toEqual([
      [0, []],
      [10, []],
    ]);
  });

  it('heroic.jack-of-all-trades: gives one trait beyond the rank', () => {
    const pilot = { rank: 2, heroics: ['jack-of-all-trades'] };

    expect(inAZaku({ ...pilot, traits: TRAITS.slice(0, 2) }).problems).toEqual([]);
    expect(inAZaku({ ...pilot, traits: TRAITS.slice(0, 3) }).problems[0]).toContain('the rank for 2 traits');
  });

  it('mod.eligible: only a suit or a Mobile Armour is modified', () => {
    const problemsIn = (profile) => muster('zeon', [flying(profile, { rank: 5, mods: ['intelligent'] })]).problems;

    expect([problemsIn('dom'), problemsIn('bigro')]).toEqual([[], []]);
    expect(problemsIn('magella')[0]).toContain('takes no modifications');
  });

  it.each([
    ['character.unique-picks', { rank: 4, traits: ['stoic', 'stoic'] }, 'takes Stoic twice'],
    ['character.unique-picks', { rank: 7, mods: ['intelligent', 'intelligent'] }, 'takes Intelligent twice'],
    ['heroic.limits', { heroics: ['veteran'] }, 'needs a rank'],
    ['heroic.limits', { rank: 1, heroics: ['veteran', 'flanker', 'elusive', 'reckless'] }, '4 heroic traits'],
    ['heroic.limits', { rank: 1, heroics: ['trans-am', 'full-armour', 'full-burst'] }, '3 heroic modifications'],
    ['heroic.limits', { rank: 1, heroics: ['newtype-3', 'veteran', 'trans-am', 'full-burst'] }, '6 heroic levels'],
    ['r.newtype', { rank: 1, heroics: ['newtype-1', 'newtype-2'] }, 'cannot have both'],
    ['r.free-boost', { rank: 1, heroics: ['white-devil'] }, 'is no Gundam'],
  ])('%s: refuses %j', (_, pilot, why) => {
    expect(inAZaku(pilot).problems).toEqual([expect.stringContaining(why)]);
  });
});

describe('experience', () => {
  const [LUCKY_ESCAPE, MAJOR_INJURIES, INSTANT_DEATH] = [6, 2, 1];

  /** A GM's beam rifle wrecks a Zaku, which has a friend far off. */
  function kill(fate, zaku = {}) {
    const table = battle({
      gm: at(24, 10, north, { weapons: ['beam-rifle'] }),
      zaku: at(24, 34, north, { integrity: 1, ...zaku }),
      dom: at(4, 60, north),
      dom2: at(60, 60, north),
      gm2: at(60, 10, south, { status: 'reserve' }),
    });
    const first = table.state;
    table.rolling([4], [1], [fate]).shoot('gm', 'zaku', 'beam-rifle');
    const fought = { first, events: table.events, last: table.state };
    return { table, expOf: (name) => awardsTo(fought, table.unit(name)).map(({ exp }) => exp) };
  }

  it('character.exp-deployed, character.exp-survived: 10 for taking the field, and 30 for being in play at the end', () => {
    const { expOf } = kill(LUCKY_ESCAPE);

    expect([expOf('dom'), expOf('gm2')]).toEqual([[10, 30], [30]]);
  });

  it('character.exp-kill: 40 for an ordinary enemy', () => {
    expect(kill(LUCKY_ESCAPE).expOf('gm')).toEqual([10, 40, 30]);
  });

  it('character.exp-ace-kill, r.exp: 10 for each rank of a Character, and not the 40', () => {
    expect(kill(LUCKY_ESCAPE, { line: { pilot: { rank: 7, traits: [] } } }).expOf('gm')).toEqual([10, 70, 30]);
  });

  it('character.exp-escape: 10 for living through the Destruction Table', () => {
    expect([kill(LUCKY_ESCAPE).expOf('zaku'), kill(INSTANT_DEATH).expOf('zaku')]).toEqual([[10, 10], []]);
  });

  it('character.death: at Health -4 or Mind -4', () => {
    const isLost = (tracks) => isPilotLost(kill(MAJOR_INJURIES, tracks).table.unit('zaku'));

    expect(isLost({ health: { now: 1, start: 4 }, mind: { now: 0, start: 4 } })).toBe(false);
    expect(isLost({ health: { now: 0, start: 4 } })).toBe(true);
    expect(isLost({ mind: { now: -1, start: 4 } })).toBe(true);
  });

  it('character.advance, r.exp: 200 EXP buys a rank, and the change is kept', () => {
    expect(promoted({ rank: 3, exp: 230 })).toEqual({ rank: 4, exp: 30 });
    expect(promoted({ rank: 3, exp: 190 }).refused).toContain('takes 200 EXP');
    expect(promoted({ rank: 10, exp: 900 }).refused).toContain('no higher rank');
  });

  it('example.exp-mash: 600 EXP buys a first heroic level, and leaves 100 towards a second at 600', () => {
    const mash = madeHeroic({ rank: 4, exp: 600 }, 'veteran');

    expect(mash).toEqual({ rank: 4, exp: 100, heroics: ['veteran'] });
    expect(madeHeroic(mash, 'flanker').refused).toContain('takes 600 EXP');
  });

  it('heroic.exp: the five levels cost 500 to 900, and a higher Newtype level pays only the difference', () => {
    const pilots = [{ rank: 1, exp: 3500 }];
    for (const id of ['newtype-1', 'newtype-2', 'newtype-3', 'veteran', 'trans-am'])
      pilots.push(madeHeroic(pilots.at(-1), id));

    expect(pilots.map(({ exp }) => exp)).toEqual([3500, 3000, 2400, 1700, 900, 0]);
    expect(pilots.at(-1).heroics).toEqual(['newtype-3', 'veteran', 'trans-am']);
    expect(madeHeroic({ ...pilots.at(-1), exp: 1000 }, 'flanker').refused).toContain('at most');
  });
});
