import { expect, it } from 'vitest';
import { diceStream } from '#shared/engine/dice';
import { decide, matchFrom, startMatch } from '#shared/engine/match';
import { skirmish } from '#shared/skirmish/game';
import { accepted, at, battle, north, south } from '../../support/battle';
import { agreed } from '../../support/scenario';

/** Any write to it throws. */
function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const { state } = battle({ gm: at(24, 10, north, { weapons: ['low-gun'] }), dom: at(24, 30, south) });
const match = frozen({ ...matchFrom(state, 'seed'), dicePosition: 5, promptId: 7 });
const shot = {
  seat: 0,
  promptId: 7,
  command: { type: 'shoot', unit: 'gm', weapon: 'low-gun', targets: [{ unit: 'dom' }] },
};
const facesOf = (events) => events.flatMap(({ faces = [] }) => faces);

it('starts a match at the first die of its seed', () => {
  const started = startMatch(skirmish, agreed(), 'seed');

  expect(started.match.promptId).toBe(0);
  expect(facesOf(started.events)).toEqual(diceStream('seed').roll(started.match.dicePosition));
});

it('takes a decision with the next dice of the stream, and logs every one', () => {
  const { match: next, events } = accepted(decide(skirmish, match, shot));

  expect(next.promptId).toBe(8);
  expect(next.dicePosition).toBeGreaterThanOrEqual(8);
  expect(facesOf(events)).toEqual(diceStream('seed', 5).roll(next.dicePosition - 5));
});

it('gives the same step from a match that has been through JSON', () => {
  expect(decide(skirmish, JSON.parse(JSON.stringify(match)), shot)).toEqual(decide(skirmish, match, shot));
});

it('counts a repeated command once', () => {
  const move = { ...shot, command: { type: 'idle', unit: 'gm' } };
  const { match: next } = accepted(decide(skirmish, match, move));

  expect(decide(skirmish, frozen(next), move).refused).toContain('no longer open');
});

it.each([
  ['stale', { promptId: 6 }, 'no longer open'],
  ['early', { promptId: 8 }, 'no longer open'],
  ['out of turn', { seat: 1 }, 'not your decision'],
  ['from no seat', { seat: 5 }, 'not your decision'],
  ['against the rules', { command: { type: 'move', unit: 'gm', to: { x: 24, z: 20 } } }, 'reaches 4'],
  ['for another question', { command: { type: 'choose', option: 'seat-0' } }, 'Act with a unit'],
  ['for a unit called __proto__', { command: { type: 'idle', unit: '__proto__' } }, 'no such unit'],
  [
    'for a weapon called constructor',
    { command: { type: 'reload', unit: 'gm', weapon: 'constructor' } },
    'no such weapon',
  ],
])('refuses a command that is %s', (_, change, why) => {
  expect(decide(skirmish, match, { ...shot, ...change })).toEqual({ refused: expect.stringContaining(why) });
});

it.each([
  [undefined],
  [null],
  ['end-turn'],
  [[]],
  [{}],
  [{ type: 'win' }],
  [{ type: 'move', unit: 'gm' }],
  [{ type: 'move', unit: 'gm', to: { x: NaN, z: 12 } }],
  [{ type: 'move', unit: 'gm', to: { x: '24', z: 12 } }],
  [{ type: 'turn', unit: 'gm', facing: Infinity }],
  [{ ...shot.command, targets: [] }],
  [{ ...shot.command, faces: [6, 6, 6] }],
])('refuses the malformed command %j', (command) => {
  expect(decide(skirmish, match, { ...shot, command }).refused).toContain('not a command of this game');
});

it('refuses everything once the game is over', () => {
  expect(decide(skirmish, { ...match, state: { ...state, stack: [] } }, shot).refused).toBe('The game is over.');
});

it('loses neither state nor dice when the rules throw in mid-command', () => {
  const expected = decide(skirmish, match, shot);
  const throwing = {
    ...skirmish,
    advance(...given) {
      skirmish.advance(...given);
      throw new Error('A bug.');
    },
  };

  expect(() => decide(throwing, match, shot)).toThrow('A bug.');
  expect(decide(skirmish, match, shot)).toEqual(expected);
});
