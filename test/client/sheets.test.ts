import { describe, expect, it } from 'vitest';
import { MINIATURE_PARTS } from '#shared/formats/miniature';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { sheetFor } from '#shared/skirmish/armies/sheet';
import { partsOf, withFamily, withPart } from '../../client/hangar/designer/kit-parts';
import { exhibitOf } from '../../client/hangar/preview/exhibit';
import { pilotOf, rulesOf } from '../../client/hangar/preview/sheet-facts';
import { chartRowsOf, crewTracksOf, damageTracksOf, usesOf, weaponBoxesOf } from '../../client/hangar/print/tracks';
import { catalogue } from '../../server/content';
import { accepted } from '../support/battle';

function sheet(profile, more = {}) {
  const weapons = weaponIdsOf(catalogue.profiles.get(profile));
  return accepted(sheetFor({ profile, weapons, commander: false, pilot: { traits: [] }, ...more }, catalogue));
}
const counts = (tracks) => tracks.map(({ name, boxes, levels }) => `${name} ${(boxes ?? levels).length}`);

describe('a printed sheet', () => {
  it('has a box for each point of Integrity, by location where there are any', () => {
    expect(counts(damageTracksOf(sheet('gundam-ground')))).toEqual(['Integrity 8', 'Shield 3']);
    expect(counts(damageTracksOf(sheet('big-zam')))).toEqual([
      'Head (1) 4',
      'Arms (2) 5',
      'Torso (3–5) 10',
      'Legs (6) 6',
    ]);
  });

  it('has its own type’s Damage Chart', () => {
    expect(counts(chartRowsOf(sheet('gm')))).toEqual(['Leg (1–2) 2', 'Arm (3–4) 2', 'Head (5) 1', 'Torso (6) 1']);
    expect(counts(chartRowsOf(sheet('type-61')))).toEqual(['Engine (1–3) 2', 'Weapons (4–5) 2', 'Cockpit (6) 1']);
    expect(chartRowsOf(sheet('zeon-rifle-squad'))).toEqual([]);
  });

  it('starts Health where the pilot’s does, and gives a swarm no pilot', () => {
    const [health, mind] = crewTracksOf(sheet('gm', { pilot: { traits: [], health: 2 } }));
    expect([health.boxes.join(' '), mind.boxes.length]).toEqual(['2 1 0 −1 −2 −3 −4', 12]);
    expect(crewTracksOf(sheet('bit-swarm'))).toEqual([]);
  });

  it('has a box for each use of a rule that runs out', () => {
    const ids = ['exam-system', 'mechanic', 'mighty-shield', 'newtype-3', 'full-burst', 'fierce'];
    const abilities = [{ id: 'cracker', level: 2 }, ...ids.map((id) => ({ id }))];
    expect(usesOf({ ...sheet('gm'), abilities }).join(', ')).toBe(
      'Cracker, Cracker, EXAM System, Mechanic, Mighty Shield, Newtype 3',
    );
  });

  it('tracks the ammunition of the weapons that can run out', () => {
    const boxes = ['vulcan', 'rockets', 'shotgun', 'bombs'].map((id) => weaponBoxesOf(catalogue.weapons.get(id)));
    expect(boxes).toEqual([[], ['Empty'], ['In hand', 'Spent'], ['Spent']]);
  });
});

describe('a stat card', () => {
  it('names levels, designated weapons and manual abilities', () => {
    const abilities = [{ id: 'heat-radiation', level: 2, weapon: 'beam-saber' }];
    const rules = rulesOf({ ...sheet('gundam-ground'), abilities, manual: [{ name: 'Decoy', text: 'Inflates.' }] });
    expect(rules.map(([name]) => name)).toEqual(['Heat Radiation 2 (Beam saber)', 'Decoy (manual)']);
  });

  it('gives a Character’s title, and nothing for an ordinary pilot', () => {
    expect(pilotOf(sheet('gm', { pilot: { name: 'Ada', rank: 5, traits: [] } }))).toBe('Sergeant Ada, rank 5');
    expect(pilotOf(sheet('gm'))).toBe('');
  });
});

describe('a miniature', () => {
  const { miniature } = catalogue.profiles.get('gm');

  it('is shown with the unit’s own paint and load', () => {
    const paint = { ...miniature.paint, main: '#123456' };
    expect(exhibitOf(sheet('gundam-ground', { paint, weapons: ['vulcan', 'beam-rifle', 'beam-saber'] }))).toMatchObject(
      {
        design: { paint },
        condition: { held: 'beam-rifle', mounted: ['built-in'], shield: 'medium' },
      },
    );
  });

  it('offers every part of its kit', () => {
    expect(Object.fromEntries(partsOf(miniature).map(({ part, choices }) => [part, choices]))).toEqual(MINIATURE_PARTS);
    const tank = withPart(withFamily(miniature, 'vehicle'), 'turret', 'dish');
    expect(partsOf(tank).map(({ chosen }) => chosen)).toEqual(['tracked', 'dish']);
  });

  it('keeps its parts in the other family of suit', () => {
    expect(withFamily(miniature, 'rounded')).toEqual({ ...miniature, family: 'rounded' });
  });
});
