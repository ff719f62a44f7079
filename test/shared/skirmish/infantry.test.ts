import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { armoured, bare, gunner, rollsMade } from '../../support/duel';
import { muster, suit } from '../../support/scenario';

const RIFLES = { weapons: ['assault-rifle'] };
const COMMANDOS = { line: { commando: true } };
const squad = (kind, more = {}, weapons = []) => suit(`federation-${kind}-squad`, weapons, more);
const platoon = (...kinds) => kinds.map((kind) => squad(kind, { group: 'Able' }));
const problemsOf = (units) => muster('federation', units).problems;
const sheetOf = (unit) => muster('federation', [unit]).sheets[0];

/** A squad with its back to a Zeon squad 10 inches away. */
const firefight = (rifles = {}, troopers = {}) =>
  battle({ rifles: at(24, 20, south, { ...RIFLES, ...rifles }), troopers: at(24, 30, north, troopers) });

describe('a squad', () => {
  it('infantry.squad, r.infantry: falls to one damage, and takes no criticals', () => {
    const table = battle({ dom: at(24, 10, north, gunner({ critical: 4 })), rifles: at(24, 30) });

    table.rolling([6], [6], [4]).shoot('dom', 'rifles', 'gun');

    expect(table.rolls('Attack')[0].marks).toEqual(['hit']);
    expect(table.unit('rifles').status).toBe('destroyed');
  });

  it('infantry.squad, r.infantry: Moves 2 in any direction, and cannot Boost', () => {
    expect(firefight().move('rifles', 24, 22).unit('rifles').pose).toMatchObject({ z: 22, facing: north });
    expect(() => firefight().move('rifles', 24, 22.1)).toThrow('reaches 2');
    expect(() => firefight().boost('rifles', 24, 19)).toThrow('cannot Boost');
  });

  it('infantry.sight: shoots behind it, and has no flank', () => {
    const table = firefight().rolling([2, 3]).shoot('rifles', 'troopers', 'assault-rifle');

    expect(rollsMade(table)).toEqual(['rifles: Attack']);
  });

  it('infantry.weapon-rifle: two dice at 5+ for 1 damage, to 12 inches, for 5 points', () => {
    const table = firefight().rolling([4, 5], [6], [4]).shoot('rifles', 'troopers', 'assault-rifle');

    expect(table.rolls('Attack')[0].marks).toEqual(['miss', 'hit']);
    expect(table.plans()[0].weapon).toMatchObject({ damage: 1, range: [0, 12], critical: null, points: 5 });
    expect(table.unit('troopers').status).toBe('destroyed');
  });

  it('tag.small-arms: harms only infantry and units with no Armour', () => {
    const facing = (dom) => battle({ rifles: at(24, 20, north, RIFLES), dom: at(24, 30, south, dom) });

    expect(() => facing(armoured(1, 6)).shoot('rifles', 'dom', 'assault-rifle')).toThrow(
      'cannot harm dom (Small Arms)',
    );
    expect(facing(bare()).rolling([5, 6]).shoot('rifles', 'dom', 'assault-rifle').unit('dom').integrity).toBe(10);
  });

  it('r.no-weapon: ordinary infantry harm infantry in melee, but not a suit', () => {
    const brawl = battle({ rifles: at(24, 23), troopers: at(24, 30) });
    const hopeless = battle({ rifles: at(24, 23), dom: at(24, 30, south, bare()) });

    brawl.rolling([6, 6], [1], [4], [4], [1], [4]).charge('rifles', 'troopers');
    hopeless.rolling([4], [1]).charge('rifles', 'dom');

    expect(brawl.unit('troopers').status).toBe('destroyed');
    expect(hopeless.unit('dom')).toMatchObject({ integrity: 12, pose: { z: 40 } });
  });
});

describe('organisation', () => {
  it('infantry.platoon: holds up to six squads, exactly one of them a Command Squad', () => {
    const five = ['rifle', 'rifle', 'rifle', 'heavy', 'heavy'];

    expect(problemsOf(platoon('command', ...five))).toEqual([]);
    expect(problemsOf(platoon('command', 'rifle', ...five))).toEqual(['Able has 7 squads; the limit is 6. Split it.']);
    expect(problemsOf(platoon(...five))).toEqual(['Able needs exactly one Command Squad, not 0. Give it one.']);
    expect(problemsOf(platoon('command', 'command'))).toEqual([
      'Able needs exactly one Command Squad, not 2. Split it.',
    ]);
    expect(problemsOf([...platoon('command'), suit('gm', [], { group: 'Able' })])).toEqual([
      'Able may hold only infantry and vehicles. Take the others out.',
    ]);
  });

  const abilitiesOf = (kind, abilities) => sheetOf(squad(kind, { abilities })).abilities.map(({ id }) => id);

  it('infantry.command: leads its platoon, and may take Ambush and Dig In', () => {
    expect(abilitiesOf('command', [])).toEqual(['small', 'group-leader']);
    expect(abilitiesOf('command', ['ambush', 'dig-in'])).toEqual(['small', 'group-leader', 'ambush', 'dig-in']);
    expect(() => abilitiesOf('command', ['massed-fire'])).toThrow('massed-fire');
  });

  it('infantry.rifle: may take Dig In and Massed Fire, which adds a die beside another squad', () => {
    const table = battle({
      rifles: at(24, 20, north, { ...RIFLES, line: { abilities: ['dig-in', 'massed-fire'] } }),
      rifles2: at(29, 20),
      troopers: at(24, 30),
    });

    expect(table.rolling([2, 2, 2]).shoot('rifles', 'troopers', 'assault-rifle').rolls()[0].faces).toHaveLength(3);
    expect(() => abilitiesOf('rifle', ['ambush'])).toThrow('ambush');
  });

  it('infantry.heavy: takes one heavy weapon, and may take Ambush and Dig In', () => {
    expect(problemsOf([squad('heavy', { abilities: ['ambush', 'dig-in'] }, ['rockets'])])).toEqual([]);
    expect(problemsOf([squad('heavy', {}, ['rockets', 'low-gun'])])[0]).toContain('too many heavy weapons');
    expect(() => abilitiesOf('heavy', ['massed-fire'])).toThrow('massed-fire');
  });
});

describe('Commandos', () => {
  it('infantry.commando: double the base cost, and nothing more for their abilities', () => {
    const [plain, commandos] = [false, true].map((commando) => sheetOf(squad('rifle', { commando }, RIFLES.weapons)));

    expect(commandos.basePoints).toBe(plain.basePoints * 2);
    expect(commandos.points).toBe(commandos.basePoints + 5);
    expect(() => sheetOf(suit('gm', [], { commando: true }))).toThrow('GM is not infantry');
  });

  it('ability.fearless: never check morale', () => {
    const witnessing = (rifles2) =>
      battle({
        dom: at(24, 10, north, gunner()),
        rifles: at(24, 30),
        rifles2: at(34, 30, north, rifles2),
        gm: at(60, 60),
      });

    const shaken = witnessing({}).rolling([4], [4], [4], [2, 2]).shoot('dom', 'rifles', 'gun');
    const fearless = witnessing(COMMANDOS).rolling([4], [4], [4]).shoot('dom', 'rifles', 'gun');

    expect([shaken, fearless].map((table) => table.unit('rifles2').morale)).toEqual(['wavering', 'steady']);
  });

  it('ability.demolition-charges, infantry.weapon-demolition: three dice at 5+ for 1 damage, against Armour', () => {
    const table = battle({ rifles: at(24, 23, north, COMMANDOS), dom: at(24, 30, south, armoured(1, 6)) });

    table.rolling([6, 5, 4], [4], [1], [1]).charge('rifles', 'dom');

    expect(table.rolls('Attack')[0].marks).toEqual(['hit', 'hit', 'miss']);
    expect(table.unit('dom').integrity).toBe(10);
  });

  it('ability.knife-fighters: one more melee die against infantry', () => {
    const table = battle({ rifles: at(24, 23, north, COMMANDOS), troopers: at(24, 30) });

    table.rolling([6, 6], [1], [5, 5, 5, 5], [5], [1], [4]).charge('rifles', 'troopers');

    expect(table.plans()[0].attack.modifiers).toEqual([{ source: 'Knife-Fighters', value: 1 }]);
  });

  it('ability.jet-packs: Boost 8, but not for a Heavy Weapons Squad', () => {
    const leaping = (name, z) => battle({ [name]: at(24, 10, north, COMMANDOS), dom: at(60, 60) }).boost(name, 24, z);

    expect(leaping('rifles', 18).unit('rifles').pose.z).toBe(18);
    expect(() => leaping('rifles', 18.1)).toThrow('reaches 8');
    expect(() => leaping('gunners', 12)).toThrow('cannot Boost');
  });
});
