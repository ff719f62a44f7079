import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { certainly, D6, expected, followedBy, readAs } from '#shared/engine/chance';
import { range, sum } from '#shared/engine/collections';
import { forecast } from '#shared/skirmish/attack/forecast';
import { outcomesOf } from '#shared/skirmish/attack/odds';
import { skirmish } from '#shared/skirmish/game';
import { accepted, north, south } from '../../support/battle';
import { armoured, bare, blade, clash, duel, gunner } from '../../support/duel';

const SHOOT = { type: 'shoot', unit: 'gundam', weapon: 'gun', targets: [{ unit: 'dom' }] };
const ATTACK_AND_DEFENCE = /^(Volley|Shots|Attack|Reroll|Forced|Location|Armour|Shield|Energy)/;

/** Follows the scripted dice. On the Damage Chart, each is a new wound, so that criticals can be counted. */
const FILLER = [1, 1, 3, 3, 5, 6];

/** The events of a command, with the advised choices made and no Shield Break. */
function eventsOf(state, command, faces) {
  let drawn = 0;
  const draw = () => faces[drawn++] ?? FILLER[(drawn - 1 - faces.length) % FILLER.length];
  const table = { asksEverything: () => false, dice: { roll: (count) => range(count).map(draw) } };
  const first = accepted(skirmish.advance(state, command, table));
  if (skirmish.prompt(first.state)?.topic !== 'shield-break') return first.events;
  return [
    ...first.events,
    ...accepted(skirmish.advance(first.state, { type: 'choose', option: 'keep' }, table)).events,
  ];
}

function firstRollAfter(events, scripted) {
  let drawn = 0;
  return events.find((event) => event.type === 'roll' && (drawn += event.faces.length) > scripted);
}

/** Attack dice differ by their place. Those of one defence roll do not, so one order stands for all. */
function everyFallOf({ purpose, faces }) {
  const falls = faces.reduce(
    (dice) => followedBy(dice, (some) => readAs(D6, (face) => [...some, face])),
    certainly([]),
  );
  return /^(Attack|Forced)/.test(purpose) ? falls : readAs(falls, (fall) => fall.toSorted());
}

/** Plays a command once for every way that the rolls with these purposes can fall, and reads each result. */
function overAllRolls(state, command, purposes, read, faces = []) {
  const events = eventsOf(state, command, faces);
  const next = firstRollAfter(events, faces.length);
  // Only the rerolls of a full part go this deep, and by then their chance is too small to show.
  if (!next || !purposes.test(next.purpose) || faces.length > 12) return certainly(read(events));
  return followedBy(everyFallOf(next), (fall) => overAllRolls(state, command, purposes, read, [...faces, ...fall]));
}

const outcomeIn = (events) => ({
  damage: sum(events.filter(({ type }) => type === 'integrity').map(({ change }) => -change)),
  criticals: events.filter(({ type }) => type === 'wound').length,
});

/** A Volley has to land before there is an attack. */
const planOf = (state, command) =>
  eventsOf(state, command, command.volley ? [6] : []).find(({ type }) => type === 'attack').plan;

const asTable = (chance) =>
  Object.fromEntries(chance.map(({ value, p }) => [`${value.damage} damage, ${value.criticals} critical`, p]));

const PLAIN = {
  ...{ dice: 1, accuracy: 4, critical: 6, damage: 1, penetration: false, sniper: false },
  ...{ flank: false, elevated: false, head: false },
  ...{ armour: 0, on: 4, shield: null, solidDefence: false, field: 0 },
};

function lineUp(changes, dom = {}) {
  const { dice, accuracy, critical, damage, armour, on, shield, field, ...has } = { ...PLAIN, ...changes };
  const tags = ['penetration', 'sniper'].filter((tag) => has[tag]);
  const gun = { id: 'gun', name: 'Gun', kind: 'ranged', class: 'beam', mount: 'carried', look: 'rifle', points: 0 };
  const abilities = [has.solidDefence && { id: 'solid-defence' }, field > 0 && { id: 'i-field', level: field }];
  // One Armour die is lost in the open.
  const profile = { armour: { dice: armour + 1, on }, shield, abilities: abilities.filter(Boolean) };
  return duel(
    {
      weapons: [{ ...gun, tags, dice, accuracy, critical, damage, range: [0, 24] }],
      wounds: { head: Number(has.head) },
    },
    bare({ facing: has.flank ? north : south, traits: ['stoic'], profile, ...dom }),
    { terrain: has.elevated ? [{ piece: 'block', at: [24, 6], size: [6, 2, 6] }] : [] },
  ).state;
}

const expectOddsToMatchResolver = (changes) => expectSameOdds(lineUp(changes));

function expectSameOdds(state, command = SHOOT) {
  const resolved = Object.entries(asTable(overAllRolls(state, command, ATTACK_AND_DEFENCE, outcomeIn)));

  expect(asTable(outcomesOf(planOf(state, command)))).toEqual(
    Object.fromEntries(resolved.map(([outcome, p]) => [outcome, expect.closeTo(p, 10)])),
  );
}

/** The most dice that the attack can draw. The test's time grows sixfold with each. */
function mostDice({ dice, sniper, flank, elevated, head, armour, shield, solidDefence, penetration, field }) {
  const shieldDice = shield && !flank ? (shield === 'light' ? 1 : 2) * (1 + solidDefence) + penetration : 0;
  return dice * (1 + sniper) + Math.min(dice, flank + elevated) + armour + shieldDice + field + head;
}

describe('the odds equal what the resolver gives over all rolls', () => {
  it('for any small pool', () => {
    const target = fc.integer({ min: 2, max: 6 });
    const flags = ['penetration', 'sniper', 'flank', 'elevated', 'head', 'solidDefence'];
    const attacks = fc.record({
      ...{ dice: fc.integer({ min: 1, max: 2 }), accuracy: target, critical: fc.option(target), on: target },
      ...{ armour: fc.nat(2), field: fc.nat(2), shield: fc.constantFrom(null, 'light', 'medium') },
      ...Object.fromEntries(flags.map((flag) => [flag, fc.boolean()])),
    });
    const small = attacks.filter((attack) => mostDice(attack) <= 4);

    fc.assert(fc.property(small, expectOddsToMatchResolver), { seed: 79, numRuns: 30 });
  });

  it.each([
    ['a fourth, harder die', { dice: 4, critical: 5 }],
    ['hits of unequal force', { dice: 2, accuracy: 3, critical: 4, penetration: true, armour: 1, field: 1 }],
    ['two rerolls', { dice: 2, flank: true, elevated: true, armour: 1 }],
    ['a checked shield, rerolled', { accuracy: 3, penetration: true, shield: 'medium', solidDefence: true }],
    [
      'Head damage after Solid Defence',
      { accuracy: 6, armour: 1, on: 6, shield: 'medium', solidDefence: true, head: true },
    ],
    ['Head damage with a block in hand', { dice: 2, accuracy: 6, shield: 'medium', solidDefence: true, head: true }],
    [
      'Head damage among three pools',
      { accuracy: 5, penetration: true, armour: 1, shield: 'light', field: 1, head: true },
    ],
  ])('for %s', (_, attack) => expectOddsToMatchResolver(attack));
});

describe('the odds equal the resolver’s for other kinds of unit', () => {
  const stoic = (abilities, more = {}) =>
    bare({ traits: ['stoic'], profile: { abilities: abilities.map((id) => ({ id })) }, ...more });
  const DUG_IN = { effects: [{ id: 'dug-in', until: 'ended' }] };

  it.each([
    ['Small', stoic(['small'])],
    ['Large', stoic(['large'])],
    ['Small, from the flank', stoic(['small'], { facing: north })],
    ['Dig In', stoic(['dig-in'], DUG_IN)],
    ['Dig In and Small', stoic(['dig-in', 'small'], DUG_IN)],
  ])('%s', (_, dom) => expectSameOdds(duel(gunner({ dice: 2, accuracy: 5, critical: 6 }), dom).state));

  it('a Volley', () => {
    const { state } = duel(gunner({ tags: ['volley'] }), armoured(1, 5), { cover: 'obstructed' });

    expectSameOdds(state, { ...SHOOT, volley: true });
  });

  it('a Mobile Fighter', () => {
    const weapons = [blade({ accuracy: 3, critical: 6, tags: ['piercing-strike'] })];
    const { state } = clash({ weapons, profile: { type: 'mobile-fighter' } }, stoic([]));

    expectSameOdds(state, { type: 'piercing-strike', unit: 'gundam', weapon: 'blade', target: 'dom' });
  });

  it.each([
    ['a Mobile Armour', 'mobile-armour', {}],
    ['a Mobile Armour whose Torso may hold', 'mobile-armour', { torsoCritical: 'kills-on-six' }],
    ['a Mega Unit', 'mega', {}],
  ])('the locations of %s, one of them wrecked', (_, type, options) => {
    const limb = (dice, on) => ({ integrity: 3, armour: { dice, on } });
    const locations = { head: limb(0, 6), arm: limb(2, 3), leg: limb(2, 6) };
    const dom = bare({ profile: { type, locations, armour: { dice: 2, on: 5 } }, limbs: { head: 3, arm: 3, leg: 0 } });
    const worn = type === 'mega' ? { ...dom, integrity: 1 } : dom;
    const { state } = duel(gunner({ accuracy: 2, critical: 6 }, { dreaded: ['dom'] }), worn, { options });
    const read = (events) => ({ ...outcomeIn(events), kill: events.some((event) => event.type === 'removed') });
    const results = overAllRolls(state, SHOOT, /^(Attack|Reroll|Location|Armour|Torso)/, read);

    expect(forecast(state, planOf(state, SHOOT))).toMatchObject({
      meanDamage: expect.closeTo(
        expected(results, ({ damage }) => damage),
        10,
      ),
      kill: expect.closeTo(
        expected(results, ({ kill }) => Number(kill)),
        10,
      ),
    });
  });
});

describe('the chance of a kill', () => {
  const killChance = (state, command = SHOOT) => forecast(state, planOf(state, command)).kill;

  it.each([
    ['by damage alone', { critical: null, damage: 3 }, { integrity: 3 }, 1 / 2],
    ['with too little damage', { critical: null, damage: 3 }, { integrity: 4 }, 0],
    ['by the Torso', {}, {}, 1 / 36],
    ['by the Torso, when other parts are full', {}, { wounds: { leg: 2, head: 1 } }, 1 / 18],
  ])('%s', (_, attack, dom, chance) => {
    expect(killChance(lineUp(attack, dom))).toBeCloseTo(chance, 10);
  });

  it.each([
    ['two criticals', { dice: 2, critical: 6 }, {}],
    ['damage or a critical', { dice: 2, damage: 2, armour: 1 }, { integrity: 4 }],
  ])('equals the resolver’s for %s', (_, attack, dom) => {
    const state = lineUp(attack, dom);
    const isKill = (events) => Number(events.some(({ type }) => type === 'removed'));
    const kills = overAllRolls(state, SHOOT, /^(Attack|Armour|Damage Chart)/, isKill);

    expect(killChance(state)).toBeCloseTo(expected(kills, Number), 6);
  });

  it('is nil for an Aimed Shot, and for a machine with nothing to hit with', () => {
    const aimed = { type: 'aimed-shot', unit: 'gundam', weapon: 'gun', target: 'dom' };
    const harmless = clash({ profile: { fists: false } }, { integrity: 1 }).state;

    expect(killChance(lineUp({}, { integrity: 1 }), aimed)).toBe(0);
    expect(killChance(harmless, { type: 'move', unit: 'gundam', to: { x: 24, z: 30 } })).toBe(0);
  });
});

it('counts the odds of the largest gun against every kind of defence at once', () => {
  const gun = { dice: 10, accuracy: 2, critical: 3, penetration: true, elevated: true };
  const plan = planOf(lineUp({ ...gun, armour: 5, on: 2, shield: 'super-heavy', field: 4 }), SHOOT);
  const forced = { ...plan, attack: { ...plan.attack, forcedRerolls: [{ source: 'Small', value: 'one' }] } };
  const [whole, lessened] = [plan, forced].map(outcomesOf);

  expect(expected(lessened, () => 1)).toBeCloseTo(1, 10);
  expect(expected(lessened, ({ damage }) => damage)).toBeLessThan(expected(whole, ({ damage }) => damage));
});
