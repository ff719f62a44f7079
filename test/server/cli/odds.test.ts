import { describe, expect, it } from 'vitest';
import { expectFailure, jsonOf, sortie } from './sortie';

const RIFLE = 'odds --weapon beam-rifle --armour 2/5';

describe('sortie odds', () => {
  it('gives the exact odds of a beam rifle against 2/5', async () => {
    expect(await jsonOf(RIFLE)).toEqual({ damage: { 0: 0.527778, 3: 0.472222 }, critical: 0.282407 });
  });

  it('prints them for people, and takes Armour as the book writes it', async () => {
    expect((await sortie(`${RIFLE}+`)).stdout).toMatch(/3 damage +47\.22%/);
  });

  it.each([
    ['--cover unobstructed', 'more'],
    ['--out-of-range', 'less'],
    ['--shield heavy', 'less'],
  ])('with %s, damage is %s likely', async (flags, likely) => {
    const { damage } = await jsonOf(`${RIFLE} ${flags}`);
    expect(damage[3] > 0.472222 ? 'more' : 'less').toBe(likely);
    expect(damage[3]).not.toBe(0.472222);
  });

  it.each(['--elevated', '--flank --shield super-heavy'])('%s rerolls the miss, and meets no shield', async (flags) => {
    expect((await jsonOf(`${RIFLE} ${flags}`)).damage[3]).toBeCloseTo((0.472222 * 4) / 3, 5);
  });

  it('r.zero-pool: Obstructed takes a lone die, and with it all chance of harm', async () => {
    expect(await jsonOf(`${RIFLE} --cover obstructed`)).toEqual({ damage: { 0: 1 }, critical: 0 });
  });

  it.each([
    ['--weapon beam-saber --armour 2/5', 1, 'close combat weapon'],
    ['--weapon pea-shooter --armour 2/5', 1, 'no ranged weapon called "pea-shooter"'],
    ['--weapon vulcan', 2, '--armour'],
    ['--weapon vulcan --armour 2/7', 2, 'a target from 2 to 6'],
    ['--weapon vulcan --armour 1000/5', 2, '0 to 10 dice'],
    ['--weapon vulcan --armour 2/5 --cover some', 2, 'unobstructed, in-cover, obstructed'],
  ])('refuses %s', (flags, code, cause) => expectFailure(sortie(`odds ${flags} --json`), code, cause));
});
