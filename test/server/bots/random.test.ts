import { describe, expect, it } from 'vitest';
import { range, unique } from '#shared/engine/collections';
import { diceStream } from '#shared/engine/dice';
import { skirmish } from '#shared/skirmish/game';
import { seededRandom } from '../../../server/bots/luck';
import { random } from '../../../server/bots/skirmish/random/random';
import { accepted, at, battle, north, south } from '../../support/battle';
import { deployment, opening } from '../../support/scenario';

const kindOf = (command) =>
  command.option ?? command.manoeuvre ?? (command.targets?.length > 1 ? 'split-shots' : command.type);

/** The kinds of command that it answers this prompt with, over many seeds. None may be refused. */
function kindsAt({ state, prompt }) {
  const commands = range(250).map((seed) => random(skirmish.view(state, prompt.seat), seededRandom(`seed ${seed}`)));
  const referee = { dice: diceStream('random'), asksEverything: () => true };
  for (const command of commands) accepted(skirmish.advance(state, command, referee));
  return unique(commands.map(kindOf)).toSorted().join(' ');
}

describe('random', () => {
  it('takes every kind of action', () => {
    const table = battle({
      gm1: at(36, 10, north, {
        weapons: ['mlrs', 'vulcan', 'claw', 'bazooka', 'low-gun'],
        ammunition: { bazooka: 'empty' },
        profile: { abilities: [{ id: 'smoke-launcher' }] },
      }),
      zaku1: at(36, 22, south),
      zaku2: at(46, 26, south),
      zaku3: at(36, 4.5, north),
    });
    expect(kindsAt(table)).toBe(
      'aimed-shot boost end-turn fight idle move piercing-strike reload shoot split-shots switch-weapon turn use',
    );
  });

  it('flies, bombs, makes Flank Speed and turns turrets', () => {
    const table = battle({
      manta: at(36, 20, north, { weapons: ['bombs'], altitude: 'high' }),
      tank: at(10, 10),
      zaku: at(36, 27, south),
    });
    expect(kindsAt(table)).toBe('bomb-run boost descend end-turn flank idle move turn turret');
  });

  it('gives Orders, or does not', () => {
    const table = battle({ gundam: at(36, 10, north, { commander: true }), zaku: at(36, 60) }, { commandPoints: 10 });
    expect(kindsAt(table)).toBe('end-orders order');
  });

  it('deploys by hand as well as automatically', () => {
    expect(kindsAt(deployment())).toBe('auto-deploy deploy');
  });

  it('picks any option', () => {
    expect(kindsAt(opening({}, [6, 1]))).toBe('seat-0 seat-1');
  });
});
