import { describe, expect, it } from 'vitest';
import { calm, facing, having, notesOf, tokensOn } from '../../../support/standoff';
import { at, BASE, north, south } from '../../../support/battle';
import { blade, gun } from '../../../support/duel';

const [HIT, MISS, ESCAPE] = [4, 1, 6];
const TWO_GUNS = [gun(), gun({ id: 'other', name: 'Other' })];
const second = { others: { dom2: at(32, 24, south, calm()) } };
const integrityOf = (table, ...units) => units.map((unit) => table.unit(unit).integrity);

describe('abilities used on an enemy', () => {
  const used = (id, face, dom = calm(), settings = {}) =>
    facing(having([id]), dom, settings)
      .rolling(face)
      .use('gundam', id, 'dom');

  it('ability.cracker: on a 4+ within 6, the target needs 5+ through its next turn', () => {
    expect(() => facing(having(['cracker']), calm(), { gap: 6.1 }).use('gundam', 'cracker', 'dom')).toThrow(
      'reaches 6',
    );
    expect(tokensOn(used('cracker', 3, calm(), { gap: 6 }), 'dom')).toEqual([]);
    const table = used('cracker', 4, calm(), { gap: 6 }).endTurn().rolling(HIT).shoot('dom', 'gundam', 'gun');
    expect(table.plans()[0].attack.accuracyChanges).toEqual([{ source: 'Dazzled by a Cracker', value: 5 }]);
    expect([table.unit('gundam').integrity, tokensOn(table.endTurn(), 'dom')]).toEqual([12, []]);
  });

  it('r.targeted: each Cracker bought is one use', () => {
    const table = facing(having([{ id: 'cracker', level: 2 }]), calm(), { gap: 6 });
    table.rolling(1).use('gundam', 'cracker', 'dom').rolling(1).use('gundam', 'cracker', 'dom').endTurn();
    expect(() => table.use('gundam', 'cracker', 'dom')).toThrow('Cracker: used up for this battle');
  });

  function expectToHold(id, name) {
    expect(() => facing(having([id]), calm(), { gap: 12.1 }).use('gundam', id, 'dom')).toThrow('reaches 12');
    expect(used(id, 4).endTurn().unit('dom').turn.actionsLeft).toBe(2);
    const table = used(id, 5).endTurn();
    expect(notesOf(table)).toContain(`dom loses its actions (Held by a ${name})`);
    expect(() => table.shoot('dom', 'gundam', 'gun')).toThrow('dom');
    expect(table.endTurn().endTurn().unit('dom').turn.actionsLeft).toBe(2);
  }

  it('ability.grapple-hook: on a 5+ within 12, the target loses its next turn', () =>
    expectToHold('grapple-hook', 'Grapple Hook'));

  it('ability.heat-wire: on a 5+ within 12, the target loses its next turn', () =>
    expectToHold('heat-wire', 'Heat Wire'));

  it('r.targeted: they need Sight, and a held unit still Drifts', () => {
    expect(() => facing(having(['heat-wire'], { facing: south })).use('gundam', 'heat-wire', 'dom')).toThrow(
      'Sight Arc',
    );
    const table = used('heat-wire', 5, calm({ drift: 90 }), { theatre: 'space' }).endTurn();
    expect(table.unit('dom')).toMatchObject({ pose: { x: 34 }, turn: { actionsLeft: 0 } });
  });

  it('ends the activation of a unit that the players agree is held', () => {
    const table = facing(having([]), calm(), { others: { gm: at(60, 6, north, calm()) } }).idle('gundam');
    table.amend({ type: 'effect', unit: 'gundam', effect: 'wired', on: true });
    expect([table.unit('gundam').turn.actionsLeft, table.state.active]).toEqual([0, null]);
  });

  it('ability.heat-rod: on a 5+ the target cannot use carried weapons in its next turn', () => {
    const dom = calm({ weapons: [gun({ id: 'rifle', mount: 'carried' }), gun()] });
    expect(used('heat-rod', 4, dom).endTurn().rolling(HIT).shoot('dom', 'gundam', 'rifle').plans()).toHaveLength(1);
    const table = used('heat-rod', 5, dom).endTurn();
    expect(() => table.shoot('dom', 'gundam', 'rifle')).toThrow('Heat Rod');
    table.rolling(HIT).shoot('dom', 'gundam', 'gun').endTurn().endTurn().rolling(HIT).shoot('dom', 'gundam', 'rifle');
    expect(table.unit('gundam').integrity).toBe(10);
  });

  it('ability.heat-rod: nor can it fight with a carried blade', () => {
    const dom = calm({
      weapons: [
        blade({ mount: 'carried' }),
        blade({ id: 'spike', name: 'Spike', dice: 2 }),
        blade({ id: 'claw', name: 'Claw' }),
      ],
    });
    const arms = (face) =>
      used('heat-rod', face, dom, { gap: 8, askEverything: true })
        .endTurn()
        .charge('dom', 'gundam')
        .prompt.options.map(({ label }) => label)
        .join();
    expect(arms(4)).toContain('Blade');
    expect(arms(5)).toMatch(/^(?!.*Blade).*Spike/);
  });
});

describe('abilities of a weapon', () => {
  it('ability.fire-support, r.fire-support: 2 Shots for one action and one reload, together or split', () => {
    const weapons = [gun({ tags: ['reload-quick'] }), gun({ id: 'other' })];
    const table = () => facing(having([{ id: 'fire-support', weapon: 'gun' }], { weapons }), calm(), second);
    const together = table().rolling(HIT, HIT).shoot('gundam', 'dom', 'gun');
    expect([together.unit('dom').integrity, notesOf(together)]).toEqual([10, 'gundam uses Fire Support.']);
    const split = (weapon) => ({
      type: 'shoot',
      unit: 'gundam',
      weapon,
      targets: ['dom', 'dom2'].map((unit) => ({ unit, shots: 1 })),
    });
    const apart = table().rolling(HIT, HIT).send(split('gun'));
    expect(integrityOf(apart, 'dom', 'dom2')).toEqual([11, 11]);
    expect(apart.reload('gundam', 'gun').unit('gundam').ammunition).toEqual({});
    expect(() => table().send(split('other'))).toThrow('cannot split');
  });

  const radiating = (differences = {}) =>
    facing(having([{ id: 'heat-radiation', weapon: 'gun', level: 2 }], { weapons: TWO_GUNS, ...differences }));
  const adding = (extraShots, weapon = 'gun') => ({
    type: 'shoot',
    unit: 'gundam',
    weapon,
    targets: [{ unit: 'dom' }],
    extraShots,
  });

  it('ability.heat-radiation: it may add Shots to the designated weapon, at 1 Integrity each', () => {
    const table = radiating().rolling(HIT, HIT, HIT).send(adding(2));
    expect(integrityOf(table, 'dom', 'gundam')).toEqual([9, 10]);
    expect(table.plans()[0].attack.modifiers).toEqual([{ source: 'Heat Radiation', value: 2 }]);
    expect(() => table.send(adding(1, 'other'))).toThrow('cannot add Shots');
    expect(integrityOf(table.rolling(HIT).shoot('gundam', 'dom', 'gun'), 'dom', 'gundam')).toEqual([8, 10]);
  });

  it('r.heat-radiation: no more than were bought; the damage follows the shot, and may destroy it', () => {
    expect(() => radiating().send(adding(3))).toThrow('can add 2 Shots at most');
    const table = radiating({ integrity: 1 }).rolling(HIT, HIT, ESCAPE).send(adding(1));
    expect([table.unit('dom').integrity, table.unit('gundam').status]).toEqual([10, 'destroyed']);
  });

  it('ability.energy-siphon: with the designated friend within 6, a Slow reload is Fast', () => {
    const gundam = having([{ id: 'energy-siphon', weapon: 'gun', friend: 'gm' }], {
      weapons: [gun({ tags: ['reload-slow'] })],
      ammunition: { gun: 'empty' },
    });
    const beside = (name, gap, differences = {}) =>
      facing(gundam, calm(), {
        others: { gundam2: at(60, 6, north, calm()), [name]: at(24 + BASE + gap, 6, north, calm(differences)) },
      }).reload('gundam', 'gun');
    expect(notesOf(beside('gm', 6))).toContain('quickly (Energy Siphon)');
    const tables = [beside('gm', 6), beside('gm', 6.1), beside('cannon', 3), beside('gm', 3, { seat: 1 })];
    expect(tables.map((table) => table.unit('gundam').turn.actionsLeft)).toEqual([1, 0, 0, 0]);
  });

  it('ability.poor-balance: before it fires the designated weapon, a 5+ costs 1 Integrity', () => {
    const fired = (weapon, ...dice) =>
      integrityOf(
        facing(having([{ id: 'poor-balance', weapon: 'gun' }], { weapons: TWO_GUNS }))
          .rolling(dice)
          .shoot('gundam', 'dom', weapon),
        'gundam',
        'dom',
      );
    expect([fired('gun', 5, HIT), fired('gun', 4, HIT), fired('other', HIT)]).toEqual([
      [11, 11],
      [12, 11],
      [12, 11],
    ]);
  });

  const weapons = [
    gun({ id: 'rifle', mount: 'carried', tags: ['reload-quick'] }),
    gun({ id: 'stowed', mount: 'carried' }),
    ...TWO_GUNS,
  ];
  const burst = (targets) => ({
    type: 'salvo',
    unit: 'gundam',
    shots: Object.entries(targets).map(([weapon, target]) => ({ weapon, target })),
  });
  const bursting = (differences = {}, dom = calm()) =>
    facing(having([], { weapons, heroics: ['full-burst'], ...differences }), dom, second);

  it('heroic.full-burst: one Slow action fires each gun at its own target, and each is reloaded apart', () => {
    const table = bursting()
      .rolling(HIT, HIT, MISS)
      .send(burst({ rifle: 'dom', gun: 'dom2', other: 'dom' }));
    expect([...integrityOf(table, 'dom', 'dom2'), table.prompt.seat]).toEqual([11, 11, 1]);
    expect([table.unit('gundam').ammunition, notesOf(table)]).toEqual([
      { rifle: 'empty' },
      expect.stringContaining('Full Burst'),
    ]);
    expect(() =>
      bursting()
        .idle('gundam')
        .send(burst({ gun: 'dom' })),
    ).toThrow('Slow action');
    expect(() => bursting({ heroics: [] }).send(burst({ gun: 'dom' }))).toThrow('one weapon at a time');
  });

  it('r.full-burst: no stowed gun and none twice; targets are declared first, so a shot at a wreck is wasted', () => {
    expect(() => bursting().send(burst({ gun: 'dom', stowed: 'dom' }))).toThrow('not in hand');
    const { shots, ...once } = burst({ gun: 'dom' });
    expect(() => bursting().send({ ...once, shots: [...shots, ...shots] })).toThrow('each weapon once');
    const table = bursting({ traits: ['fierce'] }, calm({ integrity: 1 }))
      .rolling(HIT, ESCAPE)
      .send(burst({ gun: 'dom', rifle: 'dom' }));
    expect([table.unit('gundam').ammunition, table.state.grant.weapons]).toEqual([{ rifle: 'empty' }, ['gun']]);
  });
});

describe('abilities of the unit', () => {
  it('ability.obsolete: on a 6 the action is lost', () => {
    const table = facing(having(['obsolete']))
      .rolling(6)
      .move('gundam', 24, 10);
    expect(table.rolls('Obsolete')[0].outcome).toBe('it loses the action');
    expect(table.unit('gundam')).toMatchObject({ pose: { z: 6 }, turn: { actionsLeft: 1 } });
    expect(table.rolling(5, HIT).shoot('gundam', 'dom', 'gun').unit('dom').integrity).toBe(11);
  });

  it('ability.smoke-screen: shots at it need 5+ until its next activation', () => {
    const table = facing(having(['smoke-screen']))
      .use('gundam', 'smoke-screen')
      .move('gundam', 24, 7);
    const { attack } = table.rolling(HIT).shoot('dom', 'gundam', 'gun').plans()[0];
    expect([attack.accuracyChanges, table.unit('gundam').integrity]).toEqual([
      [{ source: 'Smoke Screen', value: 5 }],
      12,
    ]);
    expect(tokensOn(table.endTurn(), 'gundam')).toEqual(['screened']);
    expect(tokensOn(table.use('gundam', 'smoke-screen').endTurn().endTurn(), 'gundam')).toEqual(['screened']);
    expect(tokensOn(table.idle('gundam'), 'gundam')).toEqual([]);
  });

  it('trait.mechanic: once a battle, a Slow action removes one level of chart damage', () => {
    const table = facing(having([], { traits: ['mechanic'], wounds: { leg: 2, arm: 1 } }));
    expect(() => table.manoeuvre('gundam', 'mend-head')).toThrow('not open');
    expect(notesOf(table.manoeuvre('gundam', 'mend-leg'))).toContain('Leg damage (Mechanic)');
    expect([table.unit('gundam').wounds, table.prompt.seat]).toMatchObject([{ leg: 1, arm: 1 }, 1]);
    expect(() => table.endTurn().manoeuvre('gundam', 'mend-arm')).toThrow('not open');
    expect(() => facing(having([], { wounds: { leg: 1 } })).manoeuvre('gundam', 'mend-leg')).toThrow('not open');
  });

  it('heroic.commander: it makes 2 Command Points a turn, with Leader or without', () => {
    const income = (traits) =>
      facing(having([], { commander: true, heroics: ['commander'], traits }))
        .endTurn()
        .endTurn()
        .side(0).commandPoints;
    expect([income([]), income(['leader'])]).toEqual([2, 2]);
  });
});

describe('Newtypes', () => {
  const newtype = (level, dom, settings = {}) =>
    facing(having([], { heroics: [`newtype-${level}`], facing: south }), dom, settings);

  it('heroic.newtype-2, r.psychic: once a battle, attacks on it lose Penetration for D3 enemy turns', () => {
    const table = newtype(2, calm({ weapons: [gun({ tags: ['penetration'] })] }))
      .rolling(3)
      .use('gundam', 'psychic-field');
    expect(() => table.use('gundam', 'psychic-field')).toThrow('used up');
    const penetrates = () => {
      const [{ penetration }] = table.endTurn().rolling(MISS).shoot('dom', 'gundam', 'gun').plans();
      table.endTurn();
      return penetration.length > 0;
    };
    expect([penetrates(), penetrates(), penetrates()]).toEqual([false, false, true]);
  });

  it('heroic.newtype-3: any enemy is Routed on a 4+, or else the Newtype loses 1 Mind; it has the field too', () => {
    const attacked = (face) => newtype(3, having([]), { gap: 90 }).rolling(face).use('gundam', 'psychic-attack', 'dom');
    const outcome = (table) => [table.unit('dom').morale, table.unit('gundam').mind.now];
    expect([outcome(attacked(4)), outcome(attacked(3))]).toEqual([
      ['routed', 4],
      ['steady', 3],
    ]);
    expect(tokensOn(attacked(4).rolling(1).use('gundam', 'psychic-field'), 'gundam')).toEqual(['psychic-field']);
  });

  it('r.psychic: once a turn, never on a Stoic, and a group is Routed whole', () => {
    expect(() => newtype(3, calm()).use('gundam', 'psychic-attack', 'dom')).toThrow('Nothing can shake dom');
    const member = (x) => at(x, 60, south, { line: { group: 'Platoon' } });
    const table = newtype(3, calm(), { others: { troopers: member(40), troopers2: member(46) } });
    expect(table.rolling(4).use('gundam', 'psychic-attack', 'troopers').unit('troopers2').morale).toBe('routed');
    expect(() => table.use('gundam', 'psychic-attack', 'troopers')).toThrow('used up for this turn');
  });
});
