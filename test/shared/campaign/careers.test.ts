import { describe, expect, it } from 'vitest';
import { sheetOf } from '#shared/campaign/sheets';
import { flownBy, NORTH, SOUTH, warOf } from '../../support/campaign-table';

/** The first pilot of a Team at a Base has that much EXP. `order` sends a command about them. */
function career(exp, ...units) {
  const table = warOf([{ Able: [NORTH, ...units] }, { Zulu: SOUTH }], { limit: 2000 });
  table.pilot('Able').exp = exp;
  const order = (type, more = {}) => table.send({ type, pilot: table.crew('Able').id, ...more }).pilot('Able');
  const sheet = (place = 0) => sheetOf(table.state, table.team('Able'), table.unit('Able', place));
  return { table, order, sheet };
}

describe('a pilot’s career', () => {
  it('character.advance: 200 EXP buys a rank for no action, and the change is kept', () => {
    const { table, order } = career(450, 'gm');

    expect([order('promote'), order('promote')]).toMatchObject([
      { rank: 1, exp: 250 },
      { rank: 2, exp: 50 },
    ]);
    expect(() => order('promote')).toThrow('takes 200 EXP, and the pilot has 50');
    expect(table.state.actionsLeft).toBe(3);
    expect(() => table.send({ type: 'promote', pilot: table.crew('Zulu').id })).toThrow('no such pilot');
  });

  it('learns as many traits as the rank allows, each once', () => {
    const { order } = career(600, flownBy('gm', { rank: 1 }));
    const learn = (rule) => order('learn', { rule }).traits;

    expect(() => learn('swift')).toThrow('the rank for 0 traits');
    order('promote');
    expect(() => learn('veteran')).toThrow('veteran');
    expect(learn('swift')).toEqual(['swift']);
    expect(() => learn('stoic')).toThrow('the rank for 1 trait');
    order('promote');
    order('promote');
    expect(() => learn('swift')).toThrow('twice');
    expect(learn('stoic')).toEqual(['swift', 'stoic']);
  });

  it('character.unique-picks: a modification is fitted anywhere, but changed only in a Base', () => {
    const { table, order, sheet } = career(0, flownBy('gm', { rank: 5 }));
    const fit = (...mods) => order('modify', { mods });
    fit('reinforced-endoskeleton');

    expect(sheet().integrity).toBe(7);
    expect(() => fit('reinforced-endoskeleton')).toThrow('change nothing');
    expect(() => fit('reinforced-endoskeleton', 'intelligent')).toThrow('the rank for 1 modification');
    expect(() => fit('intelligent')).toThrow('only while its Team is in a Base');
    table.enter('Able');
    expect(fit('intelligent').mods).toEqual(['intelligent']);
  });

  it('heroic.exp: a Character buys heroic levels at 500, then 600, if the unit suits them', () => {
    const { order } = career(1350, 'gm');
    const gain = (rule) => order('make-heroic', { rule });

    expect(() => gain('veteran')).toThrow('Buy a rank first');
    order('promote');
    expect(() => gain('white-devil')).toThrow('is no Gundam');
    expect([gain('newtype-1').exp, gain('newtype-2')]).toMatchObject([650, { exp: 50, heroics: ['newtype-2'] }]);
    expect(() => gain('veteran')).toThrow('takes 700 EXP');
  });

  it('character.transfer: a pilot takes to another unit all that it can use, and loses nothing', () => {
    const ace = { rank: 5, mods: ['reinforced-endoskeleton'], heroics: ['white-devil', 'full-armour', 'veteran'] };
    const { table, order, sheet } = career(0, flownBy('gundam', ace), 'gm', 'type-61');
    const take = (place) => {
      order('assign', { unit: table.unit('Able', place).id });
      return sheet(place).pilot;
    };

    expect(take(1)).toMatchObject({ mods: ace.mods, heroics: ['full-armour', 'veteran'] });
    expect(table.crew('Able', 1).unit).toBe(table.unit('Able').id);
    expect(take(2)).toMatchObject({ mods: [], heroics: ['veteran'] });
    expect(take(0)).toMatchObject(ace);
    expect(() => order('assign', { unit: table.unit('Zulu').id })).toThrow('no such unit');
  });

  it('keeps one unit of a Team manned, and gives no name twice', () => {
    const { table, order } = career(0, 'gm');
    const rename = ({ id }, name) => table.send({ type: 'rename', member: id, name });

    expect(() => order('assign', { unit: null })).toThrow('at least one manned unit');
    expect(rename(table.crew('Able'), 'Shiro').pilot('Able').name).toBe('Shiro');
    expect(() => rename(table.team('Able'), 'Shiro')).toThrow('taken');
    expect(() => rename(table.team('Zulu'), 'Fools')).toThrow('no such Team');
  });
});
