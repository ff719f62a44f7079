import { describe, expect, it } from 'vitest';
import { expectFailure, jsonOf, scratchFolder, sortie } from './sortie';

const folder = scratchFolder();

const mapWith = (...terrain) => ({
  format: 'sortie/map',
  version: 1,
  name: 'One wall',
  table: { width: 48, depth: 48 },
  terrain,
});
const wall = (height) => ({ piece: 'block', at: [24, 28], size: [10, height, 0.5], rotation: 0 });
const oneWall = folder.save('wall.json', mapWith(wall(3)));

const ACROSS = 'sight --from 24,10,0 --to 24,30,180';

describe('sortie sight', () => {
  it('rules on a suit behind a wall, though its base touches it', async () => {
    const ruling = await jsonOf(ACROSS, oneWall);
    expect(ruling).toEqual({ distance: 15.276, inArc: true, hidden: expect.any(Number), cover: 'in-cover' });
  });

  it('measures what is hidden whichever way the looker faces', async () => {
    const ruling = await jsonOf('sight --from 24,10,-180 --to 24,30,180', folder.save('tall.json', mapWith(wall(9))));
    expect(ruling).toMatchObject({ inArc: false, hidden: 1, cover: 'no-sight' });
  });

  it('stands a suit on a hill, from which it sees over a wall', async () => {
    const hill = { piece: 'hill', at: [24, 10], size: [16, 12, 12] };
    expect((await jsonOf(ACROSS, folder.save('hill.json', mapWith(wall(3), hill)))).cover).toBe('unobstructed');
  });

  it('takes a map that comes with Sortie, and prints for people', async () => {
    expect((await sortie(ACROSS, 'perevalka')).stdout).toMatch(/^Distance +15\.3 inches/);
  });

  it('reads a file as Notepad saves it', async () => {
    const text = `\uFEFF${JSON.stringify(mapWith(), null, 2).replaceAll('\n', '\r\n')}`;
    expect((await jsonOf(ACROSS, folder.save('notepad.json', Buffer.from(text, 'utf16le')))).hidden).toBe(0);
  });

  it.each([
    ['--from 24,10,0 --to 24,12,0', 1, 'bases overlap'],
    ['--from 24,10,0 --to 24,50,0', 1, '--to is at 24, 50, off a table of 48 by 48'],
    ['--from 24,10 --to 24,30,0', 2, 'X,Z,FACING'],
    ['--from 24,,0 --to 24,30,0', 2, 'X,Z,FACING'],
  ])('refuses %s', (flags, code, cause) => expectFailure(sortie(`sight ${flags}`, oneWall), code, cause));

  it.each([
    ['a missing file', 'nowhere.json', 'no file or map called "nowhere.json"'],
    ['a folder', folder.path, 'it is a folder'],
    ['broken JSON', folder.save('broken.json', '{\n"format": }'), 'line 2'],
    ['a huge file', folder.save('huge.json', '{"format":"sortie/map"}'.padEnd(17e6)), 'limit of 16 MB'],
    ['an unknown piece', folder.save('odd.json', mapWith({ piece: 'castle', at: [1, 1] })), '"castle"'],
  ])('refuses %s', (_, path, cause) => expectFailure(sortie(ACROSS, path), 1, cause));
});
