import type { ActionCommand } from '../commands';
import { begin, end, isUnder } from '../hooks/effects';
import { ability, type Asked, type ListedRule } from '../hooks/rule';
import { hasDone } from '../turn/budget';
import { inSpace } from '../units';

const id = 'in-flight-mode';

const isLapsing = ({ battle, self }: Omit<Asked, 'taken'>) => battle.seat === self.seat && !hasDone(self, 'activated');

const settlesIt = (command: ActionCommand) =>
  command.type === 'idle' || (command.type === 'use' && [id, 'flight-mode'].includes(command.rule));

/** r.flight-mode: renewing it is an action, so the activation ends it and the action begins it again. */
const inFlight: ListedRule = {
  id,
  name: 'In Flight Mode',
  summary: 'Twice as fast, with no shield and only the designated guns. Its next activation must renew it, or ends it.',
  lasting: true,
  forbids: (asked) => isLapsing(asked) && !settlesIt(asked.command) && 'must first renew Flight Mode, or leave it',
  whenActivated: ({ self }) => [end(self, { id })],
  action: {
    name: 'Leave Flight Mode',
    summary: 'It lands on the nearest legal spot, with all its actions.',
    speed: 'free',
    applies: isLapsing,
    consequences: (self) => [end(self, { id })],
  },
};

export const flightMode = ability({
  id: 'flight-mode',
  name: 'Flight Mode',
  points: 30,
  summary:
    'Fast action, renewed each turn: it flies as an aircraft at twice its speed, with no shield and only the designated guns.',
  names: 'weapons',
  effect: inFlight,
  flies: ({ battle, self }) => isUnder(self, inFlight) && !inSpace(battle),
  speed: ({ self, pace }) => isUnder(self, inFlight) && pace !== 'flank' && { times: 2 },
  shieldDenied: ({ self }) => isUnder(self, inFlight),
  weaponDenied: ({ self, weapon, taken }) =>
    isUnder(self, inFlight) && weapon.kind === 'ranged' && !taken.weapons?.includes(weapon.id),
  action: {
    speed: 'fast',
    applies: (asked) => !isUnder(asked.self, inFlight) || isLapsing(asked),
    consequences: (self) => [begin(self, inFlight)],
  },
});
