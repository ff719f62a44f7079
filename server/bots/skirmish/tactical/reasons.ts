import { rankedBy, sum } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { type AttackPlan, isShot } from '#shared/skirmish/attack/attack';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { chance, listed, onAverage } from '#shared/skirmish/figures';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { planAimedShot } from '#shared/skirmish/shooting/aimed-shot';
import { planShooting } from '#shared/skirmish/shooting/shoot';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { isPieceId } from '#shared/skirmish/terrain/structures';
import { manoeuvres } from '#shared/skirmish/turn/manoeuvres';
import { nameOf, sheetOf, unitOf, withUnit } from '#shared/skirmish/units';
import type { Deed } from '../greedy/deed';
import { exchangeOf } from '../greedy/duel';
import { missionOf } from '../greedy/mission';
import { oddsFor } from '../greedy/worth';
import { shareLost } from './nerve';
import { Outlook } from './outlook';

/** Changes of less than this share of a unit's points, or of fewer inches, are not worth a word. */
const TELLING = { share: 0.02, inches: 1.5, flight: 0.05 };

function aboutShot(battle: Battle, plan: AttackPlan): string {
  const [name, { meanDamage, kill, critical }] = [nameOf(battle, { id: plan.target }), oddsFor(battle, plan)];
  if (isPieceId(plan.target)) return `The ${name} has a ${chance(kill)} chance of falling, on the enemies in it.`;
  const { situation } = plan;
  if (situation.mode === 'aimed') return `It has a ${chance(critical)} chance of crippling ${name}.`;
  const stands = isShot(situation) && `${COVER_NAMES[situation.cover]}${situation.faced ? '' : ' and flanked'}`;
  return `${name} is ${stands}: ${onAverage(meanDamage)}${kill > 0 ? `, and ${chance(kill)} to destroy it` : ''}.`;
}

function aboutDeed(real: Battle, by: Unit, { command, foe }: Pick<Deed, 'command' | 'foe'>): string[] {
  const battle = withUnit(real, by);
  if (foe) {
    const isFlank = !hasInArc(battle, foe, by.pose);
    const { kill } = exchangeOf(battle, by, foe, isFlank ? 'flank' : 'front');
    const odds = kill > 0 ? `, with about ${Math.round(kill * 100)}% to destroy it` : '';
    return [`The fight with ${nameOf(battle, foe)} favours you${isFlank ? ', from its flank' : ''}${odds}.`];
  }
  switch (command.type) {
    case 'shoot':
    case 'aimed-shot': {
      const plans = command.type === 'shoot' ? planShooting(battle, by, command) : planAimedShot(battle, by, command);
      return isRefusal(plans) ? [] : [plans].flat().map((plan) => aboutShot(battle, plan));
    }
    case 'fight':
    case 'piercing-strike':
      return aboutDeed(real, by, { command, foe: unitOf(battle, command.target) });
    case 'reload':
    case 'switch-weapon':
      return ['That weapon will do the most harm next.'];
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

/** How the way that a unit is left compares with the way that it stands. */
export function aboutEnding(battle: Battle, unit: Unit, after: Unit): string[] {
  const [outlook, { wayLeft, hasPost }] = [new Outlook(battle, unit), missionOf(battle, unit)];
  const [before, dangers] = [outlook.dangersTo(unit), outlook.dangersTo(after)];
  const [safer, telling] = [sum(before) - sum(dangers), sheetOf(battle, unit).points * TELLING.share];
  const spared = before.map((danger, enemy) => danger - (dangers[enemy] ?? 0));
  const hopes = outlook.threatsFrom(after)(after.pose);
  const isNearer = wayLeft(unit.pose) - wayLeft(after.pose) > TELLING.inches;
  const stays = after.pose === unit.pose;
  return [
    safer > telling && `It is then less open to ${chiefly(battle, outlook, spared, 2)}.`,
    safer <= telling &&
      sum(dangers) > telling &&
      `It must expect fire from ${chiefly(battle, outlook, dangers, 2)}${stays ? ', but moving would not pay' : ', which is worth it'}.`,
    safer <= telling && sum(dangers) <= telling && 'The enemy can do it little harm there.',
    Math.max(0, ...hopes) > telling && `Next turn it threatens ${chiefly(battle, outlook, hopes, 1)}.`,
    hasPost && wayLeft(after.pose) === 0 && 'It stands on the ground that wins the game.',
    isNearer &&
      wayLeft(after.pose) > 0 &&
      `It gets nearer to ${hasPost ? 'the ground that wins the game' : 'the enemy'}.`,
    shareLost(battle, unit) - shareLost(battle, after) > TELLING.flight &&
      'It gets clear of its own zone, from which a Routed unit flees.',
  ].flatMap((reason) => reason || []);
}

export const aboutCourse = (battle: Battle, unit: Unit, course: Deed): string[] => [
  ...aboutDeed(battle, unit, course),
  ...(course.sequel ? aboutDeed(battle, course.sequel.by, course.sequel) : []),
  ...aboutEnding(battle, unit, course.after),
];
