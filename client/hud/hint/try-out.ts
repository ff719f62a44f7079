import type { Command } from '#shared/skirmish/commands';
import { isPieceId } from '#shared/skirmish/terrain/structures';
import { findUnit } from '#shared/skirmish/units';
import { focus, type Focus, NO_GHOST, select } from '../../battle/focus';
import { shownBattle } from '../../battle/stage';
import { dropGhost } from '../../battle/steering';

const aimingAt = (target: string | undefined, weapon: string | null = null): Partial<Focus> =>
  target ? { target, weapon, mode: isPieceId(target) ? 'terrain' : 'move' } : {};

/** What a player would be pointing at just before they gave this command. */
function focusFor(command: Command): Partial<Focus> {
  switch (command.type) {
    case 'move':
      return { aim: command.to, facing: command.facing ?? null };
    case 'boost':
    case 'flank':
      return { mode: command.type, aim: command.to };
    case 'drift':
      return { aim: command.to };
    case 'turn':
    case 'turret':
      return { mode: command.type, facing: command.facing };
    case 'bomb-run':
      return { mode: 'bomb-run', facing: command.heading, weapon: command.weapon };
    case 'deploy': {
      const { at, facing, weapon = null, altitude = null, drift } = command;
      return { aim: at, facing, weapon, altitude, drift: drift === null ? 'stopped' : (drift ?? null) };
    }
    case 'shoot':
      return aimingAt(command.targets[0]?.unit, command.weapon);
    case 'salvo':
      return aimingAt(command.shots[0]?.target, command.shots[0]?.weapon);
    case 'aimed-shot':
    case 'piercing-strike':
      return aimingAt(command.target, command.weapon);
    case 'fight':
      return aimingAt(command.target);
    default:
      return {};
  }
}

/** Puts a command on the table as a ghost or a target. Returns the function that takes the ghost off again. */
export function tryOut(command: Command): (() => void) | undefined {
  const unit = 'unit' in command ? findUnit(shownBattle(), command.unit ?? null) : undefined;
  if (!unit) return undefined;
  select(unit.id);
  focus({
    ...NO_GHOST,
    mode: 'move',
    target: null,
    tool: 'play',
    eyeView: false,
    recalled: null,
    ...focusFor(command),
  });
  return dropGhost;
}
