import { expect, it } from 'vitest';
import { north } from '../../support/battle';
import { armoured, bare, clash, duel, optionsOf, PASS } from '../../support/duel';

const askEverything = true;

const fire = (weapon, dom, dice, gundam = {}) =>
  duel({ weapons: [weapon], ...gundam }, dom, { askEverything })
    .rolling(...dice)
    .shoot('gundam', 'dom', weapon);

const integrityOf = (table) => table.unit('dom').integrity;

it('r.rerolls: the attacker picks which miss to reroll, or none', () => {
  const flanked = () => fire('gatling', bare({ facing: north }), [[4], [4, 1, 4, 1]]);
  expect(flanked().prompt.seat).toBe(0);
  expect(optionsOf(flanked())).toEqual(['die-2', 'die-4', 'keep']);

  expect(integrityOf(flanked().rolling([4]).choose('die-2'))).toBe(9);
  expect(integrityOf(flanked().rolling([4]).choose('die-4'))).toBe(10);
  expect(integrityOf(flanked().choose('keep'))).toBe(10);
});

it('r.pen-shield: the defender may spare the shield its check, and then cannot break it', () => {
  const table = fire('beam-rifle', bare({ profile: { shield: 'medium' } }), [[3]]);
  expect(table.prompt).toMatchObject({ seat: 1, topic: 'shield-check' });

  expect(table.choose('decline').unit('dom')).toMatchObject({ integrity: 9, shield: 3 });
});

it('r.solid-defence: a reroll takes all the shield dice, and stands even if it is worse', () => {
  const dom = bare({ profile: { shield: 'medium', abilities: [{ id: 'solid-defence' }] } });
  const oneBlock = () =>
    fire('low-gun', dom, [
      [4, 4, 1],
      [5, 1],
    ]);

  expect(integrityOf(oneBlock().choose('keep').choose('keep'))).toBe(11);
  expect(integrityOf(oneBlock().rolling([1, 1]).choose('reroll').choose('keep'))).toBe(10);
});

it('shoot.head-damage: the defender picks the failed block to reroll, and is advised the easiest', () => {
  const table = fire('low-gun', armoured(2, 6, { shield: 'heavy' }), [[4, 4, 4], [1], [4, 4, 1]], {
    wounds: { head: 1 },
  });
  expect(table.prompt.seat).toBe(1);
  expect(optionsOf(table)).toEqual(['die-4', 'die-1', 'keep']);

  expect(integrityOf(table.rolling([4]).choose('die-1').choose('keep'))).toBe(11);
});

it('shoot.assign-blocks: the defender may block the plain hit and take the critical', () => {
  const table = fire('medium-gun', armoured(2, 4), [[4, 6], [4]]);
  expect(table.prompt).toMatchObject({ seat: 1, topic: 'assign-blocks' });

  expect(table.rolling([1], PASS).choose('plain').unit('dom')).toMatchObject({ integrity: 10, wounds: { leg: 1 } });
});

it('r.point-blank: the weapon is declared before Advantage, and fists give it up', () => {
  const table = clash({ weapons: ['vulcan'] }, { weapons: ['lance'] }, { askEverything }).charge('gundam', 'dom');
  expect(optionsOf(table)).toEqual(['vulcan', 'unarmed']);

  table.rolling([1]).choose('unarmed');

  expect(table.plans().map(({ attacker }) => attacker)).toEqual(['dom']);
});

it('melee.counter: the defender may hold back', () => {
  const table = clash({ weapons: ['lance'] }, {}, { askEverything })
    .rolling([3])
    .charge('gundam', 'dom');
  expect(table.prompt).toMatchObject({ seat: 1, topic: 'counter' });

  expect(table.choose('hold').unit('dom').pose.z).toBe(40);
});

it('still asks nothing where there is only one thing to do', () => {
  expect(
    fire('low-gun', {}, [
      [4, 4, 4],
      [4, 1],
    ]).prompt,
  ).toEqual({ kind: 'act', seat: 0 });
});

it('refuses an option that was not offered, and goes on waiting', () => {
  const table = fire('low-gun', bare({ facing: north }), [[4, 4, 1]]);

  expect(() => table.choose('die-1')).toThrow('Pick one of the options');
  expect(table.prompt.topic).toBe('attack-reroll');
});
