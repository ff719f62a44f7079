import { ahead, angleBetween, distance, type Point } from '#shared/geometry/measure';
import type { CommandOf } from '#shared/skirmish/commands';
import { bringThemDown } from '#shared/skirmish/orders/bring-them-down';
import type { BattleView } from '#shared/skirmish/prompts';
import type { UnitId } from '#shared/skirmish/terms';
import { nameOf, sheetOf, unitOf } from '#shared/skirmish/units';
import type { GhostAdvice } from '../../battle/advisor/ghost';
import type { Focus } from '../../battle/focus';
import { type Instruction, press } from '../lesson';
import type { Errand } from './errands';
import { isShelter } from './shelter';

/** It may point at the table instead of a button. */
export interface TableInstruction extends Instruction {
  unit?: UnitId;
  spot?: Point;
}

/** What the pupil has picked up so far. */
export interface Hands extends Pick<Focus, 'selected' | 'target' | 'mode' | 'aim'> {
  ghost: GhostAdvice | null;
}

const NEAR_ENOUGH = { inches: 2, degrees: 30 };
/** Clear of the miniature, and short of any enemy. */
const TURN_TOWARDS = 5;

const MODES = {
  move: { name: 'Move', keys: 'Esc' },
  boost: { name: 'Boost', keys: 'B' },
  turn: { name: 'Turn', keys: 'Q and E' },
};

const STOP_AIMING = press(['Target', 'Stop aiming'], 'Esc');

const confirm = ({ verb }: GhostAdvice) => press(['Ghost', `Confirm ${verb}`], 'Enter');

function aimAt(battle: BattleView, id: UnitId, { target, mode, ghost }: Hands): TableInstruction | undefined {
  if (ghost) return press(['Ghost', 'Cancel'], 'Esc');
  if (mode === 'terrain') return press(['Stat sheet', MODES.move.name], 'X');
  return target === id
    ? undefined
    : { say: `Press ${nameOf(battle, { id })} to aim at it.`, keys: 'C, until it is the target', unit: id };
}

function steer(
  battle: BattleView,
  command: CommandOf<'move' | 'boost' | 'turn'>,
  { seeksCover }: Errand,
  { target, mode, ghost }: Hands,
): TableInstruction {
  const { name, keys } = MODES[command.type];
  if (mode !== command.type) return press(['Stat sheet', name], keys);
  if (target) return STOP_AIMING;
  const tried = ghost?.refused === null && ghost.command.type === command.type ? ghost : null;
  if (command.type === 'turn') {
    if (tried && angleBetween(tried.pose.facing, command.facing) <= NEAR_ENOUGH.degrees) return confirm(tried);
    const spot = ahead(unitOf(battle, command.unit).pose, command.facing, TURN_TOWARDS);
    return { say: 'Press the ringed spot, to face it.', keys: `${keys}, or Y`, spot };
  }
  const seen = tried?.contacts[0]?.seenBy;
  const isThere = seeksCover
    ? seen && isShelter(seen)
    : tried && distance(tried.pose, command.to) <= NEAR_ENOUGH.inches;
  return tried && isThere
    ? confirm(tried)
    : { say: 'Press the ringed spot.', keys: 'the arrows, or Y', spot: command.to };
}

function answer({ prompt }: BattleView, option: string): Instruction {
  const label = prompt?.kind === 'choice' && prompt.options.find(({ id }) => id === option)?.label;
  return press(['Decision', label || option]);
}

function order(battle: BattleView, id: UnitId): Instruction {
  const [{ name }, unit] = [bringThemDown, nameOf(battle, { id })];
  return {
    say: `Open “${name}” in the list of Orders, and press “${unit}”.`,
    controls: [
      [name, unit],
      ['Orders', name],
    ],
  };
}

function withUnit(battle: BattleView, errand: Errand, id: UnitId, hands: Hands): TableInstruction | undefined {
  const { command, foe } = errand;
  const nameOfWeapon = (weapon: string) => sheetOf(battle, { id }).weapons.find((each) => each.id === weapon)?.name;
  // The target's card may hide the unit.
  if (hands.selected !== id && hands.target) return STOP_AIMING;
  if (hands.selected !== id)
    return { say: `Press ${nameOf(battle, { id })} to select it.`, keys: 'N, until it is selected', unit: id };
  if (foe) {
    // The ghost is still being worked out.
    if (hands.aim && !hands.ghost) return { say: '' };
    if (hands.ghost?.verb === 'Charge' && !hands.ghost.refused) return confirm(hands.ghost);
    return aimAt(battle, foe, hands) ?? press(['Target', 'Charge']);
  }
  switch (command.type) {
    case 'move':
    case 'boost':
    case 'turn':
      return steer(battle, command, errand, hands);
    case 'shoot':
      return (
        aimAt(battle, command.targets[0]?.unit ?? '', hands) ?? {
          say: 'Read the odds, and press “Fire”.',
          keys: 'Enter',
          controls: [['Target', `Fire ${nameOfWeapon(command.weapon)}`]],
        }
      );
    case 'switch-weapon':
      return {
        say: `Press “Switch” beside its ${nameOfWeapon(command.weapon)}.`,
        controls: [['Weapons', `Switch ${nameOfWeapon(command.weapon)}`]],
      };
    default:
      return undefined;
  }
}

const END_TURN: Instruction = {
  say: 'Press “End turn”, and then “End it” if it asks.',
  controls: [['Decision', 'End ']],
};

const ANSWER_THE_BANNER: Instruction = { say: 'Answer the question above the table.', controls: [['Decision', '']] };

function nextPress(battle: BattleView, errand: Errand, hands: Hands): TableInstruction | undefined {
  const { command } = errand;
  if (command.type === 'choose') return answer(battle, command.option);
  if (command.type === 'end-orders') return press(['Decision', 'Go on to units']);
  if (command.type === 'end-turn') return END_TURN;
  if (command.type === 'idle') return press(['Decision', 'Finish unit']);
  if (!('unit' in command) || !command.unit) return undefined;
  return command.type === 'order' ? order(battle, command.unit) : withUnit(battle, errand, command.unit, hands);
}

/** The next press on the way to an errand's command. */
export function instructionFor(battle: BattleView, errand: Errand, hands: Hands): TableInstruction {
  const next = nextPress(battle, errand, hands) ?? ANSWER_THE_BANNER;
  return errand.because ? { ...next, say: `${errand.because} ${next.say}` } : next;
}
