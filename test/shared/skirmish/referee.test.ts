import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isRefusal } from '#shared/engine/refusal';
import { distance, within } from '#shared/geometry/measure';
import { skirmish } from '#shared/skirmish/game';
import { effects } from '#shared/skirmish/hooks/ask';
import { FIGURES } from '#shared/skirmish/referee/figures';
import { checkAnyMatch } from '#shared/formats/any-match';
import { sighting } from '#shared/skirmish/sight/sight';
import { fielded, touchingDistance } from '#shared/skirmish/units';
import { at, battle, north, south } from '../../support/battle';
import { blade, clash } from '../../support/duel';
import { TestMatch } from '../../support/match';
import { passive } from '../../support/player';

const WALL = { piece: 'block', at: [24, 20], size: [12, 9, 1] };
const layOut = (settings = {}, zaku = {}) =>
  battle({ gm: at(24, 10, north, { weapons: ['low-gun'] }), gm2: at(40, 10), zaku: at(24, 30, south, zaku) }, settings);

const place = (unit, x, z, facing = 0) => ({ type: 'place', unit, at: { x, z }, facing });
const set = (unit, figure, value) => ({ type: 'figure', unit, figure, value });
const call = (cover) => ({ type: 'cover', unit: 'gm', target: 'zaku', cover });
const coverOf = (table, looker, target) => sighting(table.state, table.unit(looker), table.unit(target)).cover;

describe('placing a unit', () => {
  it('puts it anywhere, even where the rules would not let it stand, and costs it nothing', () => {
    const table = layOut({ terrain: [WALL] }).amend(place('gm', 24, 20, 90));

    expect(table.unit('gm')).toMatchObject({ pose: { x: 24, y: 9, z: 20, facing: 90 }, turn: { actionsLeft: 2 } });
    expect(table.details).toEqual(['gm: put down 10″ away.']);
  });

  it('never leaves a base on another, or off the table, and then makes none of the changes', () => {
    const table = layOut();

    expect(() => table.amend(set('gm', 'integrity', 1), place('gm', 24, 28))).toThrow('overlap zaku');
    expect(() => table.amend(place('gm', 1, 10))).toThrow('over the edge');
    expect(table.unit('gm').integrity).toBe(5);
  });

  it('takes the score back when a destroyed unit returns', () => {
    const table = layOut().rolling([6, 6]).amend({ type: 'remove', unit: 'gm2', status: 'destroyed' });
    expect(table.side(1).pointsDestroyed).toBeGreaterThan(0);

    table.amend(place('gm2', 50, 10));

    expect([table.unit('gm2').status, table.unit('gm2').integrity, table.side(1).pointsDestroyed]).toEqual([
      'fielded',
      1,
      0,
    ]);
  });

  it('ends the game when the last of a side is removed', () => {
    const table = layOut().amend({ type: 'remove', unit: 'zaku', status: 'withdrawn' });

    expect([table.details.at(-1), table.result.winners]).toEqual(['This ends the match.', [0]]);
  });

  it('waits for an attack to be finished', () => {
    const table = layOut({ askEverything: true }, { facing: north }).rolling([1, 1, 1]).shoot('gm', 'zaku', 'low-gun');

    expect(() => table.amend(place('zaku', 50, 50))).toThrow('between actions');
    expect(table.amend(set('zaku', 'integrity', 2)).prompt.topic).toBe('attack-reroll');
  });
});

describe('changing a unit or a side', () => {
  it('sets Integrity, damage and tokens, which the rules then go by', () => {
    const table = layOut().amend(
      set('gm', 'integrity', 2),
      set('gm', 'leg', 1),
      { type: 'ammunition', unit: 'gm', weapon: 'low-gun', state: 'empty' },
      { type: 'marker', unit: 'gm', text: ' 炎上 ', on: true },
    );

    expect(table.details[0]).toBe('gm: Integrity from 5 to 2.');
    expect(table.unit('gm')).toMatchObject({ integrity: 2, markers: ['炎上'] });
    expect(() => table.move('gm', 24, 16)).toThrow('Leg damage');
    expect(() => table.shoot('gm', 'zaku', 'low-gun')).toThrow('Reload');
  });

  it('lets a hit land whole when the shield is taken away before a Shield Break', () => {
    const table = layOut()
      .rolling([6])
      .aim('gm', 'zaku', 'low-gun')
      .amend(set('zaku', 'shield', 0));

    expect(table.prompt.topic).toBe('choose-part');
  });

  it('says what range a figure has', () => {
    expect(() => layOut().amend(set('gm', 'integrity', 6))).toThrow('Integrity is from 1 to 5 for gm.');
  });

  it('goes on to the next unit, or the next turn, when actions are taken away', () => {
    const table = layOut()
      .idle('gm')
      .amend(set('gm', 'actions', 0))
      .idle('gm2');

    expect(table.amend(set('gm2', 'actions', 0)).prompt.seat).toBe(1);
  });

  it('leaves the Orders when no Command Point is left for them', () => {
    const table = battle({ gundam: at(24, 10, north, { commander: true }), zaku: at(24, 40) }, { commandPoints: 3 });

    expect(table.amend({ type: 'command-points', seat: 0, value: 0 }).prompt.kind).toBe('act');
  });
});

describe('overruling a cover call', () => {
  it('lets a shot be rolled as the players ruled, one way only', () => {
    const table = layOut({ terrain: [WALL] }).amend(call('in-cover'));

    expect(table.details[0]).toContain('from No Sight to In Cover');
    expect(coverOf(table, 'zaku', 'gm')).toBe('no-sight');
    expect(table.rolling([1, 1, 1]).shoot('gm', 'zaku', 'low-gun').plans()[0].situation).toMatchObject({
      cover: 'in-cover',
      coverReasons: ['the players’ ruling'],
    });
  });

  it('lasts through a turn on the spot, and until either moves or it is lifted', () => {
    const overruled = () => layOut().amend(call('no-sight'));

    expect(() => overruled().turn('gm', 10).shoot('gm', 'zaku', 'low-gun')).toThrow('hidden by the players’ ruling');
    expect(coverOf(overruled().move('gm', 24, 11), 'gm', 'zaku')).toBe('unobstructed');
    expect(
      coverOf(
        overruled()
          .amend(place('zaku', 24, 31))
          .amend(place('zaku', 24, 30)),
        'gm',
        'zaku',
      ),
    ).toBe('unobstructed');
    expect(coverOf(overruled().amend(call(null)), 'gm', 'zaku')).toBe('unobstructed');
  });
});

/** Changes by place in a list, so that one arbitrary serves any table. */
const whims = fc.record({
  kind: fc.nat(14),
  unit: fc.nat(),
  other: fc.nat(),
  value: fc.integer({ min: -4, max: 4 }),
  at: fc.record({ x: fc.integer({ min: 3, max: 45 }), z: fc.integer({ min: 3, max: 45 }) }),
});

function changeFor({ units, terms, prompt }, { kind, unit: index, other, value, at: spot }) {
  const oneOf = (list, place_ = other) => list[place_ % list.length];
  // Those that the open question names are the likeliest to upset it.
  const named = units.filter(({ id }) => prompt.question?.includes(terms.sheets[id].name));
  const unit = oneOf(named.length > 0 ? named : units, index).id;
  const weapon = oneOf(terms.sheets[unit].weapons)?.id;
  return (
    [
      { type: 'place', unit, at: spot, facing: other % 360 },
      { type: 'place', unit, at: { x: oneOf(units).pose.x + 5, z: oneOf(units).pose.z }, facing: 270 },
      { type: 'remove', unit, status: oneOf(['destroyed', 'withdrawn']) },
      { type: 'morale', unit, morale: oneOf(['steady', 'wavering', 'routed']) },
      { type: 'ammunition', unit, weapon, state: oneOf(['loaded', 'empty', 'spent'], index) },
      { type: 'in-hand', unit, weapon },
      { type: 'effect', unit, effect: oneOf([...effects.keys()]), on: value >= 0 },
      { type: 'cover', unit, target: oneOf(units).id, cover: oneOf(['no-sight', 'unobstructed'], index) },
      { type: 'command-points', seat: other % 2, value: (value + 4) * 3 },
      { type: 'altitude', unit, altitude: oneOf(['high', 'low', 'landed']) },
      { type: 'drift', unit, heading: value < 0 ? null : other % 360 },
      { type: 'turret', unit, facing: other % 360 },
    ][kind] ?? set(unit, oneOf(Object.keys(FIGURES)), value)
  );
}

const overlapping = (view) =>
  fielded(view).filter((unit) =>
    fielded(view).some(
      (other) => other !== unit && !within(touchingDistance(view, unit, other), distance(unit.pose, other.pose)),
    ),
  );

it('no changes, at whatever prompt, strand a match, overlap two bases or spoil its file', () => {
  const amendedAt = new Set();
  fc.assert(
    fc.property(
      fc.string(),
      fc.constantFrom('supply-depot', 'low-orbit', 'air-raid', 'harbour', 'mobile-armour-hunt'),
      fc.constantFrom('random', 'random', 'greedy'),
      fc.array(whims, { minLength: 300, maxLength: 300 }),
      (seed, scenario, bot, wishes) => {
        const table = TestMatch.of(scenario, seed, { gameType: 'skirmish' });
        Object.assign(table, { players: ['Amuro', 'Amuro'], asksEverything: true });
        for (const [turn, wish] of wishes.entries()) {
          if (table.waitingOn === null) break;
          const { view } = table;
          const amendment = [changeFor(view, wish)];
          if (!isRefusal(skirmish.amend(table.match.state, amendment))) {
            amendedAt.add(view.prompt.topic ?? view.prompt.kind);
            table.move(0, { type: 'amend', amendment });
          }
          if (turn % 3 > 0 && table.waitingOn !== null) table.decide(table.botCommand(bot));
          expect(overlapping(table.view)).toEqual([]);
        }
        while (table.waitingOn !== null) table.decide(passive(table.view));

        expect(checkAnyMatch({ format: 'sortie/match', version: 1, ...table.record }).refused).toBeUndefined();
      },
    ),
    { seed: 79, numRuns: 10, endOnFailure: true },
  );
  expect([...amendedAt]).toEqual(
    expect.arrayContaining(['deploy', 'orders', 'drift', 'act', 'shield-break', 'melee-weapon']),
  );
});

it('does not strand an Aimed Shot whose target is left with no part to strike', () => {
  const table = layOut().rolling([6]).aim('gm', 'zaku', 'low-gun');

  table.amend(set('zaku', 'arm', 2), set('zaku', 'leg', 2), set('zaku', 'head', 1));

  expect(table.choose('keep').prompt).toEqual({ kind: 'act', seat: 0 });
});

it('trying a change out leaves an even fight waiting where it was', () => {
  const table = clash({ weapons: [blade()] }, { weapons: [blade(), blade({ id: 'axe' })] }, { askEverything: true });
  table.amend(place('gundam', 24, 24)).send({ type: 'fight', unit: 'gundam', target: 'dom' });

  table.amend(set('dom', 'integrity', 11));

  expect(table.details).toEqual(['dom: Integrity from 12 to 11.']);
  expect(table.prompt).toMatchObject({ topic: 'melee-weapon', seat: 1 });
});
