import { present } from '#shared/engine/present';
import { angleBetween, bearing, distance, type Point } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand, Command } from '#shared/skirmish/commands';
import { counted, listed, turnInWords } from '#shared/skirmish/figures';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { orders } from '#shared/skirmish/orders/all';
import { passLabel } from '#shared/skirmish/placing/purposes';
import type { BattleView } from '#shared/skirmish/prompts';
import { manoeuvres } from '#shared/skirmish/turn/manoeuvres';
import { nameOf, sheetOf, unitOf } from '#shared/skirmish/units';
import type { Deed } from '../greedy/deed';

const VERBS = { move: 'Move', boost: 'Boost', flank: 'go at Flank Speed for' };

const weaponNamed = (battle: Battle, unit: Unit, id: string) =>
  present(
    sheetOf(battle, unit).weapons.find((weapon) => weapon.id === id),
    'a weapon',
  ).name;

function wayInWords({ pose }: Unit, to: Point): string {
  const [length, turn] = [distance(pose, to), Math.round(bearing(pose, to) - pose.facing)];
  const way = angleBetween(turn, 0) < 10 ? 'straight ahead' : turnInWords(turn);
  return `${length < 1 ? 'less than an inch' : counted(Math.round(length), 'inch', 'inches')}, ${way}`;
}

/** To follow "Have Gundam". */
function deedInWords(battle: Battle, unit: Unit, { command, foe }: Pick<Deed, 'command' | 'foe'>): string {
  const [name, weapon] = [(id: string) => nameOf(battle, { id }), (id: string) => weaponNamed(battle, unit, id)];
  switch (command.type) {
    case 'move':
    case 'boost':
    case 'flank':
      if (foe) return `Charge ${name(foe.id)}${command.type === 'boost' ? ' with a Boost' : ''}`;
      return `${VERBS[command.type]} ${wayInWords(unit, command.to)}`;
    case 'turn':
      return `turn ${turnInWords(Math.round(command.facing - unit.pose.facing))}`;
    case 'turret':
      return 'turn its turret';
    case 'shoot':
      return `shoot ${listed(command.targets.map((target) => name(target.unit)))} with its ${weapon(command.weapon)}`;
    case 'salvo':
      return `fire ${counted(command.shots.length, 'gun')} at once`;
    case 'aimed-shot':
      return `take an Aimed Shot at ${name(command.target)} with its ${weapon(command.weapon)}`;
    case 'piercing-strike':
      return `make a Piercing Strike on ${name(command.target)}`;
    case 'fight':
      return `fight ${name(command.target)}`;
    case 'bomb-run':
      return `make a Bombing Run with its ${weapon(command.weapon)}`;
    case 'reload':
      return `reload its ${weapon(command.weapon)}`;
    case 'switch-weapon':
      return `switch to its ${weapon(command.weapon)}`;
    case 'manoeuvre':
      return `use ${manoeuvres.get(command.manoeuvre)?.name}${command.target ? ` on ${name(command.target)}` : ''}`;
    case 'use': {
      const offer = offersTo(battle, unit).find(({ id }) => id === command.rule);
      return `use ${offer?.name}${command.target ? ` on ${name(command.target)}` : ''}`;
    }
    case 'idle':
      return 'Idle';
  }
}

export function courseInWords(battle: Battle, unit: Unit, course: Pick<Deed, 'command' | 'foe' | 'sequel'>): string {
  const { sequel } = course;
  const [first, second] = [deedInWords(battle, unit, course), sequel && deedInWords(battle, sequel.by, sequel)];
  const then = second ? `, ${second === first ? 'twice' : `then ${second}`}` : '';
  return `Have ${nameOf(battle, unit)} ${first}${then}.`;
}

/** For every command but a unit's action. */
export function answerInWords(view: BattleView, command: Exclude<Command, ActionCommand>): string {
  const { prompt } = view;
  const name = (id: string) => nameOf(view, { id });
  switch (command.type) {
    case 'choose':
      return `Choose “${prompt?.kind === 'choice' && prompt.options.find(({ id }) => id === command.option)?.label}”.`;
    case 'deploy': {
      if (prompt?.kind === 'deploy' && prompt.purpose === 'face') return `Face ${name(command.unit)} as it is shown.`;
      const armed =
        command.weapon && `, with its ${weaponNamed(view, unitOf(view, command.unit), command.weapon)} in hand`;
      return `Put ${name(command.unit)} on the marked spot${armed ?? ''}.`;
    }
    case 'hold':
      return `Keep ${name(command.unit)} ${command.aboard ? `aboard ${name(command.aboard)}` : 'in reserve, to Ambush'}.`;
    case 'pass':
      return prompt?.kind === 'deploy' ? `Choose “${passLabel(prompt)}”.` : 'Let the free action go.';
    case 'drift':
      return `Have ${name(command.unit)} Drift ${wayInWords(unitOf(view, command.unit), command.to)}.`;
    case 'auto-drift':
      return 'Let the referee Drift your aircraft.';
    case 'auto-deploy':
      return 'Let the referee place your units.';
    case 'order': {
      const aim = command.unit ? ` to ${name(command.unit)}` : command.quarter ? ` on quarter ${command.quarter}` : '';
      return `Give the Order “${orders.get(command.order)?.name}”${aim}.`;
    }
    case 'end-orders':
      return 'Keep your Command Points, and go on to your units.';
    case 'end-turn':
      return 'End the turn.';
  }
}
