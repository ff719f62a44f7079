import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { skirmish } from '#shared/skirmish/game';
import { stateBehind } from '#shared/skirmish/review/resume';
import { viewSchema } from '#shared/skirmish/review/view-schema';
import { catalogue } from '../../../server/content';
import { at, battle, north } from '../../support/battle';

const off = (status, more = {}) => at(0, 0, north, { status, ...more });

const { state } = battle(
  {
    tank: at(10, 10),
    gunperry: at(20, 10),
    gm: off('aboard', { carrier: 'gunperry' }),
    gm2: off('reserve'),
    gm3: off('destroyed', { integrity: 0 }),
    elmeth: at(30, 60),
    bits: off('aboard', { parent: 'elmeth' }),
    zaku: at(60, 60, north, { seat: 2 }),
  },
  { teams: [0, 1, 2] },
);

state.terms.forces[2].faction = 'zeon';

/** Why the position is refused, once it has been edited. */
function faultAfter(edit) {
  const view = structuredClone(skirmish.view(state, 0));
  const units = Object.fromEntries(view.units.map((unit) => [unit.id, unit]));
  edit({ ...units, ...view.terms, view });
  return stateBehind(viewSchema.parse(view)).refused;
}

const marshes = range(17).map((n) => ({
  ...catalogue.terrain.get('marsh'),
  ...{ id: `piece-${n + 1}`, kind: 'marsh', at: [24, 24], size: [240, 1, 240], rotation: 0 },
}));

const board = (unit, carrier) => Object.assign(unit, { status: 'aboard', carrier });

describe('a position from a file', () => {
  it('may have passengers, reserves, wrecks and swarms', () => {
    expect(faultAfter(() => {})).toBeUndefined();
  });

  it.each([
    ['two units aboard each other', ({ gunperry }) => board(gunperry, 'gm'), 'cannot carry'],
    ['a suit aboard a tank', ({ gm }) => board(gm, 'tank'), 'tank cannot carry gm'],
    ['a suit aboard nothing', ({ gm }) => board(gm, null), 'aboard nothing'],
    ['a carrier overfull', ({ gm2, gm3 }) => [gm2, gm3].map((gm) => board(gm, 'gunperry')), 'is full'],
    ['a swarm aboard a stranger', ({ bits }) => board(bits, 'gunperry'), 'only its parent'],
    ['a reserve that holds on', ({ gm2 }) => (gm2.carrier = 'tank'), 'cannot bear it'],
    ['a swarm that is its own parent', ({ sheets }) => (sheets.bits.parent = 1), 'with a launcher'],
    ['a parent that is not there', ({ sheets }) => (sheets.bits.parent = 99), 'with a launcher'],
    ['a suit with a parent', ({ sheets }) => (sheets.gm.parent = 0), 'has a crew'],
    ['a tank in the air', ({ tank }) => (tank.altitude = 'high'), 'does not fly'],
    ['an aircraft at no altitude', ({ gunperry }) => (gunperry.altitude = null), 'needs an altitude'],
    ['a Drift on the ground', ({ tank }) => (tank.drift = 90), 'not in space'],
    ['a Mobile Armour’s sheet without locations', ({ sheets }) => (sheets.elmeth.locations = null), 'lacks its'],
    ['a Mobile Armour without limbs', ({ elmeth }) => (elmeth.limbs = null), 'not those of its sheet'],
    ['a reserve with a strange weapon', ({ gm2 }) => (gm2.inHand = 'sword'), 'does not carry'],
    ['a reserve with no Integrity', ({ gm2 }) => (gm2.integrity = 0), 'Integrity is from 1'],
    ['a unit that never deployed', ({ gm2 }) => (gm2.status = 'undeployed'), 'yet to deploy'],
    ['units of a side that is out', ({ view }) => (view.sides[2].standing = 'out'), 'out of the battle'],
    ['the turn of a side that has conceded', ({ view }) => (view.sides[0].standing = 'conceded'), 'who acts next'],
    ['two turns for one side', ({ view }) => view.turnOrder.push(0), 'who acts next'],
    ['one team', ({ forces }) => forces.forEach((force) => (force.team = 0)), 'no two teams'],
    ['a zone of no size', ({ forces: [{ zone }] }) => (zone.to = zone.from), 'deployment zone'],
    ['the atmosphere on a planet', ({ view }) => (view.conditions.environment = 'atmosphere'), 'only in space'],
    ['more terrain than a map may have', ({ field }) => field.pieces.push(...marshes), 'times over'],
    ['damage to no piece', ({ view }) => (view.damagedPieces['piece-9'] = 0), 'piece-9'],
  ])('with %s is refused, and says why', (_, edit, cause) => {
    expect(faultAfter(edit)).toContain(cause);
  });
});
