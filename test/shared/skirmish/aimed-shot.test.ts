import { expect, it } from 'vitest';
import { north } from '../../support/battle';
import { bare, duel, optionsOf, PASS, rollsMade } from '../../support/duel';

const aim = (weapon, dom, dice = [], settings = {}, gundam = {}) =>
  duel({ weapons: [weapon], ...gundam }, dom, settings)
    .rolling(...dice)
    .aim('gundam', 'dom', weapon);

const UNHURT = { leg: 0, arm: 0, head: 0, engine: 0, weapons: 0 };

it('shoot.aimed, example.turn-aimed: one die at ACC 1 easier gives a chosen wound, no damage and a Morale Check', () => {
  const table = aim('low-gun', {}, [[3]]);
  expect(table.prompt.seat).toBe(0);
  expect(optionsOf(table).toSorted()).toEqual(['arm', 'head', 'leg']);

  table.rolling(PASS).choose('head');

  expect(table.unit('dom')).toMatchObject({ integrity: 5, wounds: { ...UNHURT, head: 1 } });
  expect(rollsMade(table)).toEqual(['dom: Morale (a critical)']);
});

it('shoot.aimed: a miss does nothing, and has still taken the whole activation', () => {
  const table = aim('low-gun', {}, [[2]]);

  expect(table.unit('dom').wounds).toEqual(UNHURT);
  expect(table.prompt).toEqual({ kind: 'act', seat: 1 });
});

it('shoot.aimed, r.natural-one: it is never easier than 2+', () => {
  expect(aim('large-beam-rifle', {}, [[1]], { gap: 24 }).prompt.kind).toBe('act');
  expect(aim('large-beam-rifle', {}, [[2]], { gap: 24 }).prompt.topic).toBe('choose-part');
});

it('r.acc-five: a damaged arm makes it 5+, and aiming then 4+', () => {
  const armless = { wounds: { arm: 1 } };

  expect(aim('beam-rifle', {}, [[3]], {}, armless).prompt.kind).toBe('act');
  expect(aim('beam-rifle', {}, [[4]], {}, armless).prompt.topic).toBe('choose-part');
});

it('shoot.aimed-limits: no Explosive or Blast weapon', () => {
  expect(() => aim('sturmfaust', {})).toThrow('Explosive or Blast');
  expect(() => aim('beam-bazooka', {}, [], { gap: 18 })).toThrow('Explosive or Blast');
});

it('shoot.aimed-limits: the weapon is loaded and in hand', () => {
  expect(() => aim('gatling', {}, [], {}, { ammunition: { gatling: 'empty' } })).toThrow('empty');
  expect(() => aim('gatling', {}, [], {}, { inHand: null })).toThrow('not in hand');
});

it('shoot.aimed-limits: the target is Unobstructed and inside the range band', () => {
  expect(() => aim('low-gun', {}, [], { cover: 'in-cover' })).toThrow('needs it Unobstructed');
  expect(() => aim('low-gun', {}, [], { gap: 5.9 })).toThrow('needs 6 to 24');
  expect(() => aim('low-gun', {}, [], { gap: 24.1 })).toThrow('needs 6 to 24');
  expect(aim('low-gun', {}, [[3]], { gap: 24 }).prompt.topic).toBe('choose-part');
});

it.each(['i-field', 'beam-shield'])('shoot.aimed-energy: an %s bars a Beam from any side, but not a gun', (id) => {
  const dom = bare({ facing: north, profile: { abilities: [{ id }] } });

  expect(() => aim('beam-rifle', dom)).toThrow('energy shield');
  expect(aim('low-gun', dom, [[3]]).prompt.topic).toBe('choose-part');
});

it('r.aimed: attack rerolls apply, and ammunition is used', () => {
  const table = aim('gatling', { facing: north }, [[2], [3]]);

  expect(table.prompt.topic).toBe('choose-part');
  expect(table.unit('gundam').ammunition).toEqual({ gatling: 'empty' });
});

it('r.aimed: a Shield Break cancels it, with no shield dice rolled', () => {
  const table = aim('low-gun', bare({ profile: { shield: 'medium' } }), [[3]]).choose('break');

  expect(table.unit('dom')).toMatchObject({ integrity: 12, shield: 0, wounds: UNHURT });
});

it('r.aimed: against Penetration the shield must pass its check to be broken', () => {
  const dom = bare({ profile: { shield: 'medium' } });

  expect(aim('beam-rifle', dom, [[2], [4]]).prompt.topic).toBe('shield-break');
  expect(aim('beam-rifle', dom, [[2], [3]]).prompt.topic).toBe('choose-part');
});

it('r.chart-full: a full part cannot be chosen, and with all full there is no shot', () => {
  expect(optionsOf(aim('low-gun', { wounds: { head: 1, leg: 1 } }, [[3]])).toSorted()).toEqual(['arm', 'leg']);
  expect(() => aim('low-gun', { wounds: { head: 1, leg: 2, arm: 2 } })).toThrow('no part left');
});
