import { describe, expect, it } from 'vitest';
import { calm, facing, having, notesOf } from '../../../support/standoff';
import { at, battle, east, north, south } from '../../../support/battle';
import { blade, downRange, gun } from '../../../support/duel';

const [HIT, MISS, ESCAPE] = [4, 1, 6];
const OWN_TURN = { kind: 'act', seat: 0 };
const granted = (seat) => ({ kind: 'act', seat, granted: true });

describe('a free shot for a kill', () => {
  const weapons = [gun({ tags: ['reload-slow'] }), gun({ id: 'other', name: 'Other' })];
  const others = { dom2: at(30, 30, south, calm({ integrity: 1 })), dom3: at(18, 30, south, calm()) };
  const killWith = (gundam, weapon = 'gun') =>
    facing(gundam, calm({ integrity: 1 }), { others })
      .rolling(HIT, ESCAPE)
      .shoot('gundam', 'dom', weapon);
  const blitz = [{ id: 'blitzkrieg', weapon: 'gun' }];

  it('ability.blitzkrieg: only a kill with the designated weapon earns it, and it costs no action', () => {
    const table = killWith(having(blitz, { weapons }));
    expect(table.prompt).toEqual(granted(0));
    expect(notesOf(table)).toContain('a free shot with its Gun (Blitzkrieg)');
    expect(() => table.shoot('gundam', 'dom3', 'other')).toThrow('Take that, or decline it');
    expect(() => table.move('gundam', 24, 8)).toThrow('Blitzkrieg');
    expect(() => table.endTurn()).toThrow('Blitzkrieg');
    table.rolling(HIT).shoot('gundam', 'dom3', 'gun');
    expect([table.unit('dom3').integrity, table.unit('gundam').turn.actionsLeft]).toEqual([11, 1]);

    expect(killWith(having(blitz, { weapons }), 'other').prompt).toEqual(OWN_TURN);
    expect(facing(having(blitz)).rolling(HIT).shoot('gundam', 'dom', 'gun').prompt).toEqual(OWN_TURN);
  });

  it('trait.fierce: any weapon earns it, and with Blitzkrieg there is still only one', () => {
    expect(killWith(having([], { weapons, traits: ['fierce'] }), 'other').state.grant.weapons).toEqual(['other']);
    expect(killWith(having(blitz, { weapons, traits: ['fierce'] })).pass().prompt).toEqual(OWN_TURN);
  });

  it('r.free-shots: they do not chain, reload nothing if declined, and need a weapon that can still fire', () => {
    const fierce = having([], { weapons, traits: ['fierce'] });
    expect(killWith(fierce).rolling(HIT, ESCAPE).shoot('gundam', 'dom2', 'gun').prompt).toEqual(OWN_TURN);
    expect(killWith(fierce).pass().unit('gundam').ammunition).toEqual({ gun: 'empty' });
    expect(killWith({ ...fierce, weapons: [gun({ tags: ['disposable'] })] }).prompt).toEqual(OWN_TURN);
  });
});

describe('a free Boost', () => {
  const devil = { heroics: ['white-devil'] };

  it('ability.hit-and-run: a shot that does damage earns one, and a miss does not', () => {
    const table = facing(having(['hit-and-run']))
      .rolling(HIT)
      .shoot('gundam', 'dom', 'gun');
    expect(notesOf(table)).toContain('a free Boost (Hit and Run)');
    expect(() => table.move('gundam', 24, 8)).toThrow('a free Boost');
    expect(table.boost('gundam', 40, 6).unit('gundam')).toMatchObject({ pose: { x: 40 }, turn: { actionsLeft: 1 } });
    expect(
      facing(having(['hit-and-run']))
        .rolling(MISS)
        .shoot('gundam', 'dom', 'gun').prompt,
    ).toEqual(OWN_TURN);
  });

  it('heroic.white-devil: it Boosts after doing damage, and a shot in its back gets no reroll', () => {
    expect(facing(having([], devil)).rolling(HIT).shoot('gundam', 'dom', 'gun').state.grant.source).toBe('White Devil');
    const table = facing(having([], { ...devil, facing: south })).endTurn();
    expect(table.rolling(MISS).shoot('dom', 'gundam', 'gun').plans()[0].attack.rerolls).toEqual([]);
  });

  it('r.free-boost: two rules give one Boost, which may Charge; a sniper that has sniped gets none', () => {
    const weapons = [gun(), blade(), blade({ id: 'spike' })];
    const both = () =>
      facing(having(['hit-and-run'], { ...devil, weapons }), calm(), { askEverything: true })
        .rolling(HIT)
        .shoot('gundam', 'dom', 'gun');
    expect(both().pass().prompt).toEqual(OWN_TURN);
    const charged = both().boost('gundam', 24, downRange(12));
    expect(charged.events[0]).toMatchObject({ gait: 'boost', charge: true });

    const sniper = facing(having(['hit-and-run'], { weapons: [gun({ tags: ['sniper'] })] }));
    expect(sniper.rolling(HIT, HIT).shoot('gundam', 'dom', 'gun').prompt).toEqual(OWN_TURN);
  });

  it('heroic.red-comet: a Boost earns another on a 5+, and it rolls once a turn', () => {
    const boosted = (face) =>
      facing(having([], { heroics: ['red-comet'] }))
        .rolling(face)
        .boost('gundam', 40, 6);
    expect(boosted(4).prompt.seat).toBe(1);
    const table = boosted(5);
    expect(table.rolls('Red Comet')).toHaveLength(1);
    expect(table.boost('gundam', 56, 6).prompt).toEqual({ kind: 'act', seat: 1 });
    expect(table.endTurn().rolling(6).boost('gundam', 40, 6).prompt).toEqual(granted(0));
  });

  it('ability.extra-fuel: a Fast action, once a battle, makes its next Boost a double one', () => {
    const table = facing(having(['extra-fuel']))
      .use('gundam', 'extra-fuel')
      .idle('gundam')
      .endTurn();
    expect(table.boost('gundam', 40, 6).state.grant).toEqual({ unit: 'gundam', allows: 'boost', source: 'Extra Fuel' });
    table.boost('gundam', 56, 6).endTurn();
    expect(() => table.use('gundam', 'extra-fuel')).toThrow('used up for this battle');
    expect(table.boost('gundam', 40, 6).prompt).toEqual({ kind: 'act', seat: 1 });
  });
});

describe('a shot out of turn', () => {
  const watcher = (differences = {}) =>
    calm({ traits: ['stoic', 'responsive'], weapons: [gun({ range: [0, 20] })], ...differences });
  const approach = (dom = watcher(), settings = {}) =>
    facing(having([]), dom, { gap: 22, ...settings }).move('gundam', 24, 9);

  it('trait.responsive: it fires at an enemy that moves into range, once in that turn', () => {
    const table = approach(watcher(), { others: { gm: at(32, 6, north, having([], { profile: { move: 8 } })) } });
    expect(table.prompt).toEqual(granted(1));
    expect(() => table.shoot('dom', 'gm', 'gun')).toThrow('a free shot at gundam');
    expect(() => table.idle('gundam')).toThrow('Responsive');
    expect(table.rolling(HIT).shoot('dom', 'gundam', 'gun').unit('gundam').integrity).toBe(11);
    expect(table.idle('gundam').move('gm', 30, 13).prompt).toEqual(OWN_TURN);
  });

  it('r.responsive: not within the band, out of Sight or with an empty gun; declining keeps it', () => {
    expect(approach().pass().move('gundam', 24, 12).prompt).toEqual({ kind: 'act', seat: 1 });
    expect(approach(watcher({ facing: north })).prompt).toEqual(OWN_TURN);
    expect(approach(watcher({ ammunition: { gun: 'empty' } })).prompt).toEqual(OWN_TURN);
    const table = approach(watcher(), {
      others: { gm: at(32, 6, north, having([], { profile: { move: 8 } })) },
    }).pass();
    expect(table.idle('gundam').move('gm', 30, 13).prompt).toEqual(granted(1));
  });

  it('r.responsive: it fires before the fight that a Charge begins', () => {
    const dom = watcher({ weapons: [gun({ range: [0, 6] })] });
    const table = facing(having([], { integrity: 1 }), dom, { gap: 8 }).charge('gundam', 'dom');
    expect(table.rolling(HIT, ESCAPE).shoot('dom', 'gundam', 'gun').rolls('Advantage')).toEqual([]);
    expect(table.result.winners).toEqual([1]);
  });

  it('r.responsive: an Ambush counts as moving into range', () => {
    const table = battle({
      dom: at(24, 40, south, watcher()),
      gm: at(66, 6, north, having([])),
      gundam: at(0, 0, north, having(['ambush'], { status: 'reserve' })),
    });
    expect(table.endTurn().rolling(6).place('gundam', 24, 20).state.grant).toMatchObject({ target: 'gundam' });
  });

  it('ability.parting-shot: on a 4+ the wreck fires once', () => {
    const destroyed = (face) =>
      facing(having([]), having(['parting-shot'], { integrity: 1 }))
        .rolling(HIT, ESCAPE, face)
        .shoot('gundam', 'dom', 'gun');
    expect(destroyed(3).prompt).toEqual(OWN_TURN);
    const table = destroyed(4);
    expect([table.prompt, table.rolls('Parting Shot').length]).toEqual([granted(1), 1]);
    table.rolling(HIT).shoot('dom', 'gundam', 'gun');
    expect([table.unit('gundam').integrity, table.unit('dom').status, table.prompt]).toEqual([
      11,
      'destroyed',
      OWN_TURN,
    ]);
  });

  it('ability.parting-shot: with nothing to fire at, no die is rolled', () => {
    const table = facing(having([]), having(['parting-shot'], { integrity: 1, facing: east }));
    expect(table.rolling(HIT, ESCAPE).shoot('gundam', 'dom', 'gun').prompt).toEqual(OWN_TURN);
  });

  it('declines for a player who concedes, and lets nobody be placed while it is open', () => {
    const table = approach(watcher(), { teams: [0, 1, 2], others: { zaku: at(60, 60, south, calm({ seat: 2 })) } });
    expect(() => table.amend({ type: 'remove', unit: 'dom', status: 'withdrawn' })).toThrow('between actions');
    expect([table.concede(1).prompt, table.state.grant]).toEqual([OWN_TURN, undefined]);
  });
});

describe('Psycho Device', () => {
  const table = (differences = {}) =>
    facing(having([], { heroics: ['psycho-device'], ...differences }), calm(), {
      others: { gm: at(40, 6, north, having([])) },
    });

  it('heroic.psycho-device: one more Fast action, once all its friends have acted', () => {
    const played = table().idle('gundam').idle('gundam');
    expect(played.prompt).toEqual(OWN_TURN);
    expect(notesOf(played.idle('gm').idle('gm'))).toContain('one more Fast action (Psycho Device)');
    expect(() => played.boost('gundam', 10, 6)).toThrow('one more Fast action');
    expect(played.move('gundam', 24, 10).prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('heroic.psycho-device: also after a turn that is ended early, but not while Routed', () => {
    expect(table().endTurn().prompt).toEqual(granted(0));
    expect(table({ morale: 'routed' }).rolling(6).endTurn().prompt).toEqual({ kind: 'act', seat: 1 });
  });
});
