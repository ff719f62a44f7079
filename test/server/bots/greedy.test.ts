import { describe, expect, it } from 'vitest';
import { distance } from '#shared/geometry/measure';
import { sighting } from '#shared/skirmish/sight/sight';
import { objectiveHolder, quartersLed } from '#shared/skirmish/victory/standing';
import { at, battle, north, south } from '../../support/battle';
import { piece } from '../../support/scenario';
import { decision, play } from './greedy-play';

const typesOf = (commands) => commands.map(({ type }) => type);
const armed = (...weapons) => ({ weapons });
const block = (x, z, size) => piece('block', x, z, size);

describe('greedy with a gun', () => {
  it('shoots at the enemy that it can hurt most', () => {
    const table = battle({
      gm: at(36, 10, north, armed('beam-rifle')),
      zaku1: at(30, 34, south),
      zaku2: at(44, 36, south, { integrity: 2 }),
    });
    expect(decision(table)).toMatchObject({ type: 'shoot', targets: [{ unit: 'zaku2' }] });
  });

  it('keeps its splash off its friends', () => {
    const table = battle({
      gm: at(36, 10, north, armed('heavy-bazooka')),
      gm2: at(17, 34, north, { turn: { actionsLeft: 0 } }),
      zaku1: at(24, 34, south),
      zaku2: at(50, 36, south),
    });
    expect(play(table).find(({ type }) => type === 'shoot').targets).toEqual([{ unit: 'zaku2' }]);
  });

  it('reloads, and fires in the next turn', () => {
    const empty = { ...armed('heavy-bazooka'), ammunition: { 'heavy-bazooka': 'empty' } };
    const table = battle({ gm: at(36, 10, north, empty), zaku: at(36, 36, south) });
    expect(typesOf(play(table))).toEqual(['reload']);
    expect(typesOf(play(table))).toContain('shoot');
  });

  it('switches to a better weapon', () => {
    const table = battle({ gm: at(36, 10, north, armed('low-gun', 'beam-rifle')), dom: at(36, 40, south) });
    expect(play(table).slice(0, 2)).toMatchObject([{ type: 'switch-weapon' }, { type: 'shoot', weapon: 'beam-rifle' }]);
  });

  it('turns on an enemy behind it', () => {
    const table = battle({ gm: at(36, 40, north, armed('beam-rifle')), zaku: at(36, 14, north) });
    expect(typesOf(play(table)).slice(0, 2)).toEqual(['turn', 'shoot']);
  });

  it('takes cover from a gun that it cannot answer', () => {
    const table = battle(
      { zaku: at(36, 10, north, armed('heat-hawk')), gm: at(36, 50, south, armed('beam-rifle')) },
      { terrain: [block(42, 19, [8, 6, 1])] },
    );
    const cover = () => sighting(table.state, table.unit('gm'), table.unit('zaku')).cover;
    expect(cover()).toBe('unobstructed');
    play(table);
    expect(['obstructed', 'no-sight']).toContain(cover());
  });
});

describe('greedy on the move', () => {
  const swordsman = (terrain) =>
    battle({ gouf: at(36, 20, north, armed('heat-blade')), gm: at(36, 56, south) }, { terrain });

  it('Boosts to close', () => {
    expect(decision(swordsman([]))).toMatchObject({ type: 'boost', to: { z: expect.closeTo(28, 0) } });
  });

  it.each([
    ['a long building', block(30, 36, [56, 6, 10])],
    ['a river', piece('river', 30, 36, [60, 0.05, 10])],
  ])('finds its way round %s', (_, barrier) => {
    const table = swordsman([barrier]);
    play(table, 9);
    expect(table.unit('gouf').pose.z).toBeGreaterThan(41);
  });

  it('draws its blade and charges when it pays', () => {
    const table = battle({ dom: at(36, 20, north, armed('low-gun', 'heat-blade')), gm: at(36, 29, south) });
    expect(typesOf(play(table)).slice(0, 2)).toEqual(['switch-weapon', 'move']);
  });

  it('does not put its fists against a beam saber', () => {
    const table = battle({ zaku: at(36, 20, north), gundam: at(36, 29, south, armed('beam-saber')) });
    play(table);
    expect(table.state.lastEventfulRound).toBe(0);
    expect(distance(table.unit('zaku').pose, table.unit('gundam').pose)).toBeGreaterThan(6.01);
  });

  it('has a legal answer when it is boxed in', () => {
    const walls = [block(36, 13, [46, 20, 20]), block(36, 39, [46, 20, 20]), block(23, 26, [20, 20, 6])];
    const table = battle({ gm: at(36, 26), zaku: at(5, 60) }, { terrain: [...walls, block(49, 26, [20, 20, 6])] });
    play(table, 2);
    expect(distance(table.unit('gm').pose, { x: 36, z: 26 })).toBeLessThan(1);
  });
});

describe('greedy and the game type', () => {
  it('takes the objective, though the enemy is elsewhere', () => {
    const table = battle({ gm: at(36, 10), zaku: at(68, 6) }, { gameType: 'objective', roundsRolled: 8 });
    play(table, 3);
    expect(objectiveHolder(table.state)).toBe(0);
  });

  it('spreads over the quarters as the end nears', () => {
    const units = { gm1: at(30, 20), gm2: at(20, 30), gm3: at(20, 20), zaku: at(66, 66) };
    const table = battle(units, { gameType: 'territory', roundsRolled: 3 });
    play(table, 3);
    expect(quartersLed(table.state)[0]).toBe(3);
  });
});

describe('greedy’s Orders', () => {
  const commander = at(10, 10, north, { commander: true });

  it('gives Penetration to a gun that lacks it', () => {
    const units = { gundam: commander, gm: at(36, 10, north, armed('medium-gun')), dom: at(36, 30, south) };
    expect(decision(battle(units, { commandPoints: 2 }))).toMatchObject({ order: 'bring-them-down', unit: 'gm' });
  });

  it('keeps its points when no Order would help', () => {
    expect(decision(battle({ gundam: commander, dom: at(66, 66) }, { commandPoints: 4 })).type).toBe('end-orders');
  });

  it('calls a barrage on the quarter where the enemy stands', () => {
    const units = { gundam: commander, dom1: at(60, 60), dom2: at(50, 60), dom3: at(60, 50) };
    expect(decision(battle(units, { commandPoints: 10 }))).toMatchObject({ order: 'incoming', quarter: 'D' });
  });
});
