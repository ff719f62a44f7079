import { describe, expect, it } from 'vitest';
import { encloses } from '#shared/geometry/measure';
import { skirmish } from '#shared/skirmish/game';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { sighting } from '#shared/skirmish/sight/sight';
import { objectiveHolder } from '#shared/skirmish/victory/standing';
import { seededRandom } from '../../../server/bots/luck';
import { novice } from '../../../server/bots/skirmish/novice';
import { tactical } from '../../../server/bots/skirmish/tactical/tactical';
import { at, battle, east, north, south } from '../../support/battle';
import { piece } from '../../support/scenario';
import { decision, play } from './greedy-play';
import { expectSoundGame, stepsOf } from './sound-game';

const armed = (...weapons) => ({ weapons });
const empty = (weapon) => ({ weapons: [weapon], ammunition: { [weapon]: 'empty' } });
const coverOf = (table, target, looker) => sighting(table.state, table.unit(looker), table.unit(target)).cover;

describe('tactical', () => {
  it('fires, and then gets out of the way of the answer', () => {
    const table = battle(
      { dom: at(36, 20, north, armed('heavy-bazooka')), gm: at(36, 50, south, armed('beam-rifle')) },
      { terrain: [piece('block', 45, 28, [10, 7, 1])] },
    );

    expect(play(table, 1, tactical).slice(0, 2)).toMatchObject([{ type: 'shoot' }, { type: 'move' }]);
    expect(['obstructed', 'no-sight']).toContain(coverOf(table, 'dom', 'gm'));
  });

  it('steps round a shield before it fires', () => {
    const table = battle({ dom: at(36, 20, north, armed('heavy-bazooka')), gm: at(36, 44, south + 50) });
    const isFaced = () => hasInArc(table.state, table.unit('gm'), table.unit('dom').pose);
    expect(isFaced()).toBe(true);

    table.send(decision(table, tactical));

    expect(isFaced()).toBe(false);
    expect(decision(table, tactical)).toMatchObject({ type: 'shoot' });
  });

  it('shoots at the wounded, though it cannot finish them', () => {
    const table = battle({
      zaku: at(36, 20, north, armed('beam-rifle')),
      gundam1: at(30, 40, south),
      gundam2: at(42, 40, south, { integrity: 5 }),
    });
    expect(decision(table, tactical)).toMatchObject({ type: 'shoot', targets: [{ unit: 'gundam2' }] });
  });

  it('reloads while it is out of sight', () => {
    const table = battle(
      { gm: at(36, 20, north, empty('heavy-bazooka')), dom: at(36, 60, south, armed('beam-rifle')) },
      { terrain: [piece('block', 36, 26, [30, 9, 1])] },
    );
    expect(play(table, 1, tactical)).toContainEqual(expect.objectContaining({ type: 'reload' }));
  });

  it('gives an Order to the unit whose turn gains most by it', () => {
    const table = battle(
      {
        gm1: at(26, 20, north, { ...armed('beam-rifle'), commander: true }),
        gm2: at(40, 20, north, armed('low-gun')),
        gundam: at(36, 56, south, { seat: 1 }),
      },
      { commandPoints: 6 },
    );
    expect(decision(table, tactical)).toEqual({ type: 'order', order: 'bring-them-down', unit: 'gm2' });
  });

  it('gets a Routed unit out of the zone from which it would flee', () => {
    const table = battle({ gm: at(36, 8, north, { ...armed('low-gun'), morale: 'routed' }), zaku: at(36, 34, south) });

    const command = decision(table, tactical);

    expect(command.type).toBe('boost');
    expect(encloses(table.state.terms.forces[0].zone, command.to)).toBe(false);
  });

  it('takes the objective', () => {
    const table = battle(
      { gm: at(12, 20, east, armed('low-gun')), zaku: at(66, 66, south) },
      { gameType: 'objective', roundsRolled: 5 },
    );
    play(table, 3, tactical);
    expect(objectiveHolder(table.state)).toBe(0);
  });

  it('keeps its head down with a lead, but not when it has the last word', () => {
    const turnOf = (roundsRolled) => {
      const table = battle(
        { gm: at(36, 50, south, armed('beam-rifle')), dom: at(36, 20, north, armed('beam-rifle')) },
        { gameType: 'skirmish', roundsRolled, terrain: [piece('block', 45, 28, [10, 7, 1])] },
      ).endTurn();
      table.side(1).pointsDestroyed = 200;
      return play(table, 1, tactical).map(({ type }) => type);
    };
    expect(turnOf(5).slice(0, 2)).toEqual(['shoot', 'move']);
    expect(turnOf(1).slice(0, 2)).toEqual(['shoot', 'shoot']);
  });

  it.each(['perevalka', 'air-raid', 'low-orbit', 'mobile-armour-hunt'])(
    'beats random at %s, with nothing refused',
    (scenario) => {
      const steps = stepsOf({ scenario, bots: ['tactical', 'random'] });
      expectSoundGame(steps);
      expect(steps.at(-1).match.state.result.winners).toEqual([0]);
    },
  );

  it('decides the same from a view alone, whatever it remembers of the game', () => {
    const steps = stepsOf({ scenario: 'supply-depot', bots: ['tactical', 'novice'] });
    expectSoundGame(steps);

    for (const { match } of steps.filter((_, index) => index % 5 === 0).slice(0, -1)) {
      const view = skirmish.view(match.state, null);
      const afresh = JSON.parse(JSON.stringify(view));
      expect(tactical(afresh, seededRandom('same'))).toEqual(tactical(view, seededRandom('same')));
    }
  });
});

describe('novice', () => {
  it('attacks, but gives no Orders', () => {
    const table = battle(
      { gm: at(36, 20, north, { ...armed('low-gun'), commander: true }), gouf: at(36, 44, south) },
      { commandPoints: 9 },
    );
    expect(play(table, 1, novice).slice(0, 2)).toMatchObject([{ type: 'end-orders' }, { type: 'shoot' }]);
  });
});
