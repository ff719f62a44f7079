import { expect, it } from 'vitest';
import { tokensOf } from '../../client/hud/unit-tokens';
import { at, battle, north } from '../support/battle';

const names = ({ state, unit }, id) => tokensOf(state, unit(id)).map(({ name }) => name);

it('says who is aboard, on the carrier and on the passenger', () => {
  const table = battle({ apc: at(20, 20), rifles: at(24, 20), zaku: at(60, 60) });

  table.manoeuvre('apc', 'load', 'rifles');

  expect([names(table, 'apc'), names(table, 'rifles')]).toEqual([['1 passenger'], ['Aboard apc']]);
});

it('tells a Drift from a stop and from a grip', () => {
  const table = battle(
    { gm1: at(20, 20, north, { drift: north }), gm2: at(25, 20), zaku: at(60, 60) },
    { theatre: 'space' },
  );

  table.manoeuvre('gm2', 'grab', 'gm1');

  expect(['gm1', 'gm2', 'zaku'].map((id) => names(table, id))).toEqual([
    ['Drifting'],
    ['Holding on to gm1'],
    ['Stopped'],
  ]);
});

it('gives a turret’s turn by the shorter way round', () => {
  const table = battle({ tank: at(20, 20, north, { turret: 315, wounds: { engine: 1 } }), zaku: at(60, 60) });

  expect(names(table, 'tank')).toEqual(['Turret 45° right', 'Engine 1']);
});
