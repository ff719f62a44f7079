import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { skirmish } from '#shared/skirmish/game';
import { seededRandom } from '../../../server/bots/luck';
import { greedy } from '../../../server/bots/skirmish/greedy/greedy';
import { passive } from '../../../server/bots/skirmish/passive';
import { random } from '../../../server/bots/skirmish/random/random';
import { at, north, south } from '../../support/battle';
import { gun } from '../../support/duel';
import { calm, facing, having } from '../../support/standoff';

const commandOf = (bot, table, seed = 'test') => bot(skirmish.view(table.state, 0), seededRandom(seed));
const heavy = (changes = {}) => gun({ accuracy: 2, damage: 4, ...changes });
const THREE_GUNS = ['a', 'b', 'c'].map((id) => heavy({ id, tags: ['reload-slow'] }));
const radiation = [{ id: 'heat-radiation', weapon: 'gun', level: 1 }];

describe('the greedy bot', () => {
  it('takes a granted shot, even from a wreck', () => {
    const table = facing(having([]), having(['parting-shot'], { integrity: 1 }))
      .rolling(4, 6, 4)
      .shoot('gundam', 'dom', 'gun');
    expect(commandOf(greedy, table)).toMatchObject({ type: 'shoot', unit: 'dom', targets: [{ unit: 'gundam' }] });
  });

  it('takes a granted Boost towards a far enemy', () => {
    const gundam = having([], { heroics: ['red-comet'], weapons: [gun({ range: [0, 12] })] });
    const { type, to } = commandOf(greedy, facing(gundam, calm(), { gap: 80 }).rolling(5).boost('gundam', 24, 20));
    expect([type, to.z > 20]).toEqual(['boost', true]);
  });

  it('fires all its guns when it can', () => {
    const table = facing(having([], { heroics: ['full-burst'], weapons: THREE_GUNS }), calm(), { gap: 30 });
    expect(commandOf(greedy, table)).toMatchObject({ type: 'salvo', shots: { length: 3 } });
  });

  it('adds a Shot that is worth the Integrity, but not with its last', () => {
    const table = (integrity) => facing(having(radiation, { weapons: [heavy()], integrity }), calm(), { gap: 30 });
    expect([12, 1].map((integrity) => commandOf(greedy, table(integrity)).extraShots)).toEqual([1, undefined]);
  });

  it('holds a dangerous enemy, and Routs one with its mind', () => {
    const dom = having([], { weapons: [heavy({ dice: 3 })] });
    expect(
      commandOf(greedy, facing(having(['heat-wire'], { weapons: [], profile: { fists: false } }), dom, { gap: 11 }))
        .rule,
    ).toBe('heat-wire');
    expect(commandOf(greedy, facing(having([], { heroics: ['newtype-3'] }), dom, { gap: 30 })).rule).toMatch('psychic');
  });

  it('leaves an Afterburner unlit when it would burn up', () => {
    const table = facing(having([{ id: 'afterburner', level: 6 }], { integrity: 2, weapons: [] }), calm(), { gap: 30 });
    expect(commandOf(greedy, table).type).not.toBe('use');
  });
});

it('the random bot tries Full Burst, added Shots, mending and active abilities', () => {
  const gundam = having([...radiation, 'smoke-screen'], {
    heroics: ['full-burst', 'newtype-3'],
    traits: ['mechanic'],
    wounds: { leg: 1 },
  });
  const table = facing(gundam, having([]));
  const tried = range(120).map((seed) => commandOf(random, table, `${seed}`));
  expect(tried.map(({ type, rule, manoeuvre, extraShots }) => rule ?? manoeuvre ?? extraShots ?? type)).toEqual(
    expect.arrayContaining(['salvo', 1, 'mend-leg', 'smoke-screen', 'psychic-attack']),
  );
});

it('every bot makes the Charge that a Rash pilot must', () => {
  const others = { dom2: at(60, 60, south, calm()) };
  const table = facing(having([], { traits: ['rash'], facing: north }), calm(), { gap: 14, others });
  for (const bot of [greedy, random, passive]) expect(commandOf(bot, table).type).toBe('boost');
});
