import { isRefusal } from '../../engine/refusal';
import { whyCannotFly } from '../air/flight';
import type { Battle, Grant, Unit } from '../battle';
import { type CommandOf, isAction } from '../commands';
import type { GrantFrame } from '../frames';
import { anySays } from '../hooks/ask';
import { spend, unspent } from '../hooks/uses';
import { settlePilots } from '../morale/checks';
import { whyRooted } from '../movement/actions';
import { note, type Play, type Procedure, rollTest } from '../play';
import { enemiesOf, isFielded, sheetOf, sideOf, unitOf } from '../units';
import { isContested } from '../victory/survival';
import { gunsOn, hasTag } from '../weapons';
import { carryOut, planAction } from './actions';
import { grantInWords, outsideGrant } from './grant-terms';

/** When free, these leave the grant open, as they set nothing else off. */
const TURNS_ON_THE_SPOT = ['turn', 'turret'];

function grantOf({ source, gift: { unit, allows, weapons, target } }: GrantFrame): Grant {
  return { source, unit, allows, ...(weapons && { weapons }), ...(target && { target }) };
}

/** The shots at a single enemy that the open grant allows. */
export const grantedShots = (battle: Battle, unit: Unit): CommandOf<'shoot'>[] =>
  gunsOn(sheetOf(battle, unit))
    .flatMap((gun) =>
      enemiesOf(battle, unit).flatMap(({ id }) => {
        const command = { type: 'shoot' as const, unit: unit.id, weapon: gun.id, targets: [{ unit: id }] };
        return hasTag(gun, 'volley') ? [command, { ...command, volley: true }] : [command];
      }),
    )
    .filter((command) => !isRefusal(planAction(battle, command)));

const canBoost = (battle: Battle, unit: Unit) =>
  sheetOf(battle, unit).boost !== null &&
  !whyRooted(battle, unit) &&
  !whyCannotFly(battle, unit, 'boost') &&
  !anySays(battle, unit, 'forbids', { command: { type: 'boost', unit: unit.id, to: unit.pose } });

/** Nobody is asked about an action that could not be taken. */
function isOfUse(battle: Battle, unit: Unit, { gift: { allows, use } }: GrantFrame): boolean {
  if (sideOf(battle, unit.seat).standing !== 'playing' || (use && !unspent(unit, use))) return false;
  if (allows === 'shoot') return grantedShots(battle, unit).length > 0;
  return isContested(battle) && (allows === 'fast' ? !anySays(battle, unit, 'losesTurn', {}) : canBoost(battle, unit));
}

function isWon(play: Play, unit: Unit, { source, gift: { needs, use } }: GrantFrame, prize: string): boolean {
  if (needs === undefined) {
    note(play, unit, `has ${prize} (${source}).`);
    return true;
  }
  if (use) spend(unit, use);
  return rollTest(play, unit, source, { needs, passed: `it has ${prize}`, failed: 'nothing comes of it' });
}

function close(battle: Battle, { gift, loaded }: GrantFrame): 'done' {
  for (const weapon of loaded) unitOf(battle, gift.unit).ammunition[weapon] ??= 'empty';
  delete battle.grant;
  return 'done';
}

/** An action that a rule gives. It costs none of the unit's own, and does not activate it. */
export const grant: Procedure<GrantFrame> = {
  open(play, frame) {
    const { state: battle } = play;
    const { gift } = frame;
    const unit = unitOf(battle, gift.unit);
    // r.sequence: a wreck fires before any Morale Check, and every other free action comes after them.
    if (!gift.fromWreck && isFielded(unit) && settlePilots(play)) return 'open';
    if (!gift.fromWreck && !isFielded(unit)) return 'done';

    battle.grant = grantOf(frame);
    frame.loaded = gift.loads ? (gift.weapons ?? []).filter((weapon) => unit.ammunition[weapon] === 'empty') : [];
    for (const weapon of frame.loaded) delete unit.ammunition[weapon];
    const isOpen = isOfUse(battle, unit, frame) && isWon(play, unit, frame, grantInWords(battle, battle.grant));
    return isOpen ? 'act' : close(battle, frame);
  },

  act: {
    ask: (battle, { gift }) => ({ kind: 'act', seat: unitOf(battle, gift.unit).seat, granted: true }),
    answer(play, frame, command) {
      const { state: battle } = play;
      const { unit, use, needs } = frame.gift;
      if (command.type === 'pass') {
        note(play, unitOf(battle, unit), `declines ${grantInWords(battle, grantOf(frame))}.`);
        return close(battle, frame);
      }
      const action = isAction(command) ? planAction(battle, command) : outsideGrant(battle, grantOf(frame));
      if (isRefusal(action)) return action;
      if (action.speed === 'free' && TURNS_ON_THE_SPOT.includes(command.type)) {
        action.take(play);
        return 'act';
      }
      if (use && needs === undefined) spend(action.unit, use);
      if (action.dare?.(play) ?? true) carryOut(play, action);
      return close(battle, frame);
    },
  },
};
