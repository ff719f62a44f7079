import { rankedBy, sum } from '#shared/engine/collections';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { planBombRun } from '#shared/skirmish/air/bombing';
import { planAirDrift } from '#shared/skirmish/air/drift';
import { type AttackPlan, isShot } from '#shared/skirmish/attack/attack';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import { forecast } from '#shared/skirmish/attack/forecast';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand, Command, CommandOf } from '#shared/skirmish/commands';
import { chance, listed, onAverage } from '#shared/skirmish/figures';
import { parentOf } from '#shared/skirmish/funnels/swarms';
import { offersTo } from '#shared/skirmish/hooks/offers';
import type { Stance } from '#shared/skirmish/melee/blows';
import { planMoveCommand } from '#shared/skirmish/movement/actions';
import type { MovePlan } from '#shared/skirmish/movement/move-plan';
import { orders } from '#shared/skirmish/orders/all';
import { planPlacement } from '#shared/skirmish/placing/plan';
import type { BattleView, DeployPrompt } from '#shared/skirmish/prompts';
import { planAimedShot } from '#shared/skirmish/shooting/aimed-shot';
import { planShooting } from '#shared/skirmish/shooting/shoot';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { isPieceId } from '#shared/skirmish/terrain/structures';
import { manoeuvres } from '#shared/skirmish/turn/manoeuvres';
import { areEnemies, nameOf, posed, sheetOf, unitOf, withUnit } from '#shared/skirmish/units';
import type { Deed } from '../greedy/deed';
import { exchangeOf } from '../greedy/duel';
import { arrived } from '../greedy/imagine';
import { isSpent, missionOf } from '../greedy/mission';
import { reasonForOption } from '../option-reasons';
import { shareLost } from './nerve';
import { Outlook } from './outlook';

/** Changes of less than this share of a unit's points, or of fewer inches, are not worth a word. */
const TELLING = { share: 0.02, inches: 1.5, flight: 0.05 };

function aboutShot(battle: Battle, plan: AttackPlan): string {
  const [name, { meanDamage, kill, critical }] = [nameOf(battle, { id: plan.target }), forecast(battle, plan)];
  if (isPieceId(plan.target)) return `The ${name} falls ${chance(kill)} of the time, on the enemies in it.`;
  const { situation } = plan;
  if (situation.mode === 'aimed') return `The shot cripples ${name} ${chance(critical)} of the time.`;
  const stands = isShot(situation) ? ` is ${COVER_NAMES[situation.cover]}${situation.faced ? '' : ' and flanked'}` : '';
  const destroys = kill > 0 ? `, and destroys it ${chance(kill)} of the time` : '';
  return `${name}${stands}: one attack does ${onAverage(meanDamage)}${destroys}.`;
}

const aboutShots = (battle: Battle, plans: AttackPlan | AttackPlan[] | Refusal): string[] =>
  isRefusal(plans) ? [] : [plans].flat().map((plan) => aboutShot(battle, plan));

function aboutFight(battle: Battle, by: Unit, foe: Unit, charge: Stance['charge']): string {
  const { dealt, taken, kill } = exchangeOf(battle, by, foe, charge);
  const fight = `The fight with ${nameOf(battle, foe)}${charge === 'flank' ? ', from its flank,' : ''}`;
  const percent = Math.round(kill * 100);
  const destroys = percent > 0 ? ` You destroy it about ${percent}% of the time.` : '';
  return `${fight} ${dealt > taken ? 'should cost it more than it costs you' : 'is a gamble'}.${destroys}`;
}

/** Undefined for an action that takes the unit nowhere. */
export function journeyOf(battle: Battle, unit: Unit, command: ActionCommand): MovePlan | undefined {
  if (command.type !== 'move' && command.type !== 'boost' && command.type !== 'flank') return undefined;
  const plan = planMoveCommand(battle, unit, command);
  return isRefusal(plan) ? undefined : plan;
}

function aboutDeed(real: Battle, by: Unit, { command, foe }: Pick<Deed, 'command' | 'foe'>): string[] {
  const battle = withUnit(real, by);
  switch (command.type) {
    case 'move':
    case 'boost':
    case 'flank': {
      const danger = journeyOf(battle, by, command)?.danger;
      return [
        ...(foe ? [aboutFight(battle, by, foe, hasInArc(battle, foe, by.pose) ? 'front' : 'flank')] : []),
        ...(danger ? [`It takes damage for ending on dangerous ground (${danger}).`] : []),
      ];
    }
    case 'shoot':
      return aboutShots(battle, planShooting(battle, by, command));
    case 'aimed-shot':
      return aboutShots(battle, planAimedShot(battle, by, command));
    case 'salvo':
      return command.shots.flatMap(({ weapon, target }) =>
        aboutDeed(real, by, { command: { type: 'shoot', unit: by.id, weapon, targets: [{ unit: target }] } }),
      );
    case 'bomb-run': {
      const run = planBombRun(battle, by, command);
      return aboutShots(battle, isRefusal(run) ? run : run.attacks);
    }
    case 'fight':
    case 'piercing-strike':
      return [aboutFight(battle, by, unitOf(battle, command.target), null)];
    case 'idle':
      return ['Nothing that it could still do would leave it better off.'];
    case 'reload':
      return ['That weapon cannot fire again until it is reloaded.'];
    case 'switch-weapon':
      return ['That weapon promises more than the one in hand, against the enemies that it is likely to meet.'];
    case 'use':
      return offersTo(battle, by).flatMap(({ id, summary }) => (id === command.rule ? summary : []));
    case 'manoeuvre':
      return [manoeuvres.get(command.manoeuvre)?.summary ?? []].flat();
    default:
      return [];
  }
}

/** The enemies that make up most of some figures, by name. */
function chiefly(battle: Battle, { enemies }: Outlook, figures: number[], count: number): string {
  const ranked = rankedBy(enemies, (enemy) => figures[enemies.indexOf(enemy)] ?? 0);
  const telling = ranked.filter((enemy) => (figures[enemies.indexOf(enemy)] ?? 0) > Math.max(...figures) / 2);
  return listed(telling.slice(0, count).map((enemy) => nameOf(battle, enemy)));
}

function postInWords(battle: Battle, unit: Unit): string {
  const parent = parentOf(battle, unit);
  if (parent && isSpent(battle, unit)) return `${nameOf(battle, parent)}, to be taken back aboard`;
  return battle.terms.gameType === 'territory' ? 'the quarter where it counts for most' : 'the objective';
}

/** How the way that a unit is left compares with the way that it stands. */
function aboutEnding(battle: Battle, unit: Unit, after: Unit): string[] {
  const [outlook, { wayLeft, hasPost }] = [new Outlook(battle, unit), missionOf(battle, unit)];
  const [before, dangers] = [outlook.dangersTo(unit), outlook.dangersTo(after)];
  const [safer, telling] = [sum(before) - sum(dangers), sheetOf(battle, unit).points * TELLING.share];
  const spared = before.map((danger, enemy) => danger - (dangers[enemy] ?? 0));
  const hopes = outlook.threatsFrom(after)(after.pose);
  const isNearer = wayLeft(unit.pose) - wayLeft(after.pose) > TELLING.inches;
  const goal = hasPost ? postInWords(battle, unit) : 'the enemy';
  return [
    safer > telling && `It is then less open to ${chiefly(battle, outlook, spared, 2)}.`,
    safer <= telling &&
      outlook.enemies.length > 0 &&
      (sum(dangers) > telling
        ? `Expect ${chiefly(battle, outlook, dangers, 2)} to attack it there.`
        : 'The enemies on the table have poor shots at it there, or better targets.'),
    Math.max(0, ...hopes) > telling && `From there it threatens ${chiefly(battle, outlook, hopes, 1)}.`,
    hasPost && wayLeft(after.pose) === 0 && `It is then at ${goal}.`,
    isNearer && wayLeft(after.pose) > 0 && `It gets nearer to ${goal}.`,
    shareLost(battle, unit) - shareLost(battle, after) > TELLING.flight &&
      'It gets clear of its own zone, from which a Routed unit flees.',
  ].flatMap((reason) => reason || []);
}

export const aboutCourse = (battle: Battle, unit: Unit, course: Deed): string[] => [
  ...aboutDeed(battle, unit, course),
  ...(course.sequel ? aboutDeed(battle, course.sequel.by, course.sequel) : []),
  ...aboutEnding(battle, unit, course.after),
];

function aboutPlacing(battle: Battle, prompt: DeployPrompt, command: CommandOf<'deploy'>): string[] {
  const [unit, plan] = [unitOf(battle, command.unit), planPlacement(battle, prompt, command)];
  if (isRefusal(plan)) return [];
  if (areEnemies(battle, prompt, unit)) return ['Of the spots tried, that is the worst for the enemy.'];
  const after = arrived(unit, plan);
  const why =
    prompt.purpose === 'face'
      ? 'A unit sees and shoots only in its arc, so it faces its best target.'
      : 'Of the spots tried, that one best balances what it can attack against what can attack it.';
  return [why, ...aboutEnding(battle, after, after)];
}

function aboutDrift(battle: Battle, { unit: id, to }: CommandOf<'drift'>): string[] {
  const unit = unitOf(battle, id);
  const plan = planAirDrift(battle, unit, to);
  const ending = isRefusal(plan) ? [] : aboutEnding(battle, unit, posed(unit, plan.to));
  return ['It acts from where its Drift ends, and that is the best place to start from.', ...ending];
}

/** For every command but a unit's action. */
export function aboutAnswer(view: BattleView, command: Exclude<Command, ActionCommand>): string[] {
  const { prompt } = view;
  switch (command.type) {
    case 'order':
      return [orders.get(command.order)?.summary ?? [], 'No other Order gains as much for its Command Points.'].flat();
    case 'end-orders':
      return ['No Order would gain enough this turn, and Command Points carry over to the next.'];
    case 'hold':
      return [
        command.aboard
          ? 'The carrier will bring it to the fight sooner than it could get there alone.'
          : 'It cannot be shot at in reserve, and can pick its spot and its moment.',
      ];
    case 'drift':
      return aboutDrift(view, command);
    case 'deploy':
      return prompt?.kind === 'deploy' ? aboutPlacing(view, prompt, command) : [];
    case 'choose':
      return prompt?.kind === 'choice' ? [reasonForOption(prompt, command.option) ?? []].flat() : [];
    default:
      return [];
  }
}
