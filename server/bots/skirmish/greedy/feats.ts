import { bestBy, range, rankedBy, sum } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { ahead, bearing } from '#shared/geometry/measure';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import { shotsOf } from '#shared/skirmish/attack/plan';
import { forecast } from '#shared/skirmish/attack/forecast';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { CommandOf } from '#shared/skirmish/commands';
import { anySays } from '#shared/skirmish/hooks/ask';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { inMeleeRange } from '#shared/skirmish/melee/range';
import { speedOf } from '#shared/skirmish/movement/speed';
import { planAimedShot } from '#shared/skirmish/shooting/aimed-shot';
import { mostExtraShots, mostTargets, planShooting } from '#shared/skirmish/shooting/shoot';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { caughtIn } from '#shared/skirmish/terrain/collapse';
import { standingField } from '#shared/skirmish/terrain/standing';
import { structureOf } from '#shared/skirmish/terrain/structures';
import { planAction } from '#shared/skirmish/turn/actions';
import { isFielded } from '#shared/skirmish/units';
import { hasTag, readyWeapons } from '#shared/skirmish/weapons';
import { gunsOf } from './arms';
import { worthOfConsequences } from './consequences';
import { type Deed, EFFORT } from './deed';
import { bestBlow } from './duel';
import { atDueAltitude, changedBy, havingFired, leftBy } from './imagine';
import type { Mind } from './mind';
import { canSpare } from './reserves';
import { costOfRisks, harmFor, splashWorth, worthOfDamage } from './worth';

const MOVES_AHEAD = 3;

const targetsOf = ({ judge, enemies }: Mind, unit: Unit) =>
  enemies.flatMap((enemy) => (hasInArc(judge.battle, unit, enemy.pose) && judge.sees(unit, enemy)) || []);

const worthAt = ({ judge }: Mind, plan: AttackPlan) =>
  judge.worthOf(judge.battle, plan) + splashWorth(judge.battle, plan);

function shooting(
  battle: Battle,
  unit: Unit,
  command: CommandOf<'shoot'>,
  worthOf: (plan: AttackPlan) => number,
): Deed[] {
  const plans = planShooting(battle, unit, command);
  if (isRefusal(plans)) return [];
  return [{ command, speed: 'fast', gain: sum(plans.map(worthOf)), after: havingFired(battle, unit, plans) }];
}

/** Every way to share a gun's Shots between its two best targets, which pays when one needs only a few. */
function splitShots(mind: Mind, unit: Unit): Deed[] {
  const { judge } = mind;
  const { battle } = judge;
  return gunsOf(battle, unit).flatMap((weapon) => {
    const all = shotsOf(battle, unit, weapon);
    if (all === 'D6' || mostTargets(battle, unit, weapon) < 2) return [];
    const [first, second] = rankedBy(targetsOf(mind, unit), (seen) => judge.shot(unit, weapon, seen)?.worth ?? 0);
    if (!first || !second) return [];
    return range(all - 1).flatMap((more) => {
      const targets = [
        { unit: first.target.id, shots: 1 + more },
        { unit: second.target.id, shots: all - 1 - more },
      ];
      return shooting(battle, unit, { type: 'shoot', unit: unit.id, weapon: weapon.id, targets }, (plan) =>
        worthAt(mind, plan),
      );
    });
  });
}

/** Added Shots, each weighed against the Integrity that it costs. */
function overloads(mind: Mind, unit: Unit): Deed[] {
  const { battle } = mind.judge;
  return gunsOf(battle, unit).flatMap((gun) =>
    range(mostExtraShots(battle, unit, gun)).flatMap((more) =>
      targetsOf(mind, unit).flatMap(({ target }) => {
        const shot = { unit: unit.id, weapon: gun.id, targets: [{ unit: target.id }], extraShots: more + 1 };
        const cost = worthOfDamage(battle, unit, shot.extraShots);
        return shooting(battle, unit, { type: 'shoot', ...shot }, (plan) => worthAt(mind, plan) - cost);
      }),
    ),
  );
}

/** Every gun at its own best target. */
function salvoes(mind: Mind, unit: Unit): Deed[] {
  const { judge } = mind;
  if (!anySays(judge.battle, unit, 'firesSalvo', {})) return [];
  const best = gunsOf(judge.battle, unit).flatMap((gun) => {
    const weighed = targetsOf(mind, unit).flatMap((seen) => judge.shot(unit, gun, seen) ?? []);
    return bestBy(weighed, ({ worth }) => worth)?.plan ?? [];
  });
  if (best.length < 2) return [];
  const shots = best.map(({ weapon, target }) => ({ weapon: weapon.id, target }));
  const gain = sum(best.map((plan) => worthAt(mind, plan)));
  const after = havingFired(judge.battle, unit, best);
  return [{ command: { type: 'salvo', unit: unit.id, shots }, speed: 'slow', gain, after }];
}

/** Shots at the pieces that would fall on an enemy. */
function demolitions({ judge: { battle }, enemies }: Mind, unit: Unit): Deed[] {
  return standingField(battle).pieces.flatMap((piece) => {
    const structure = structureOf(piece);
    const caught = structure ? caughtIn(battle, piece) : [];
    if (!structure || !enemies.some((enemy) => caught.includes(enemy))) return [];
    const { damage } = structure;
    const collapse = sum(caught.map((other) => harmFor(battle, unit, other, worthOfDamage(battle, other, damage))));
    const worthOf = (plan: AttackPlan) => forecast(battle, plan).kill * collapse + splashWorth(battle, plan);
    return gunsOf(battle, unit).flatMap(({ id: weapon }) =>
      shooting(battle, unit, { type: 'shoot', unit: unit.id, weapon, targets: [{ unit: piece.id }] }, worthOf),
    );
  });
}

function aimedShots(mind: Mind, unit: Unit): Deed[] {
  const { battle } = mind.judge;
  const exposed = targetsOf(mind, unit).filter(({ cover }) => cover === 'unobstructed');
  return readyWeapons(battle, unit).flatMap(({ id: weapon }) =>
    exposed.flatMap(({ target }): Deed[] => {
      const command = { type: 'aimed-shot', unit: unit.id, weapon, target: target.id } as const;
      const plan = planAimedShot(battle, unit, command);
      if (isRefusal(plan)) return [];
      const after = havingFired(battle, unit, [plan]);
      return [{ command, speed: 'slow', gain: mind.judge.worthOf(battle, plan), after }];
    }),
  );
}

/** An action that is weighed by its gain alone, if the referee would allow it. */
function ifLegal({ judge }: Mind, unit: Unit, command: Deed['command'], gain: () => number): Deed[] {
  const action = planAction(judge.battle, command);
  return isRefusal(action) ? [] : [{ command, speed: action.speed, gain: gain(), after: unit }];
}

function blows(mind: Mind, unit: Unit): Deed[] {
  const { judge, enemies } = mind;
  const lances = readyWeapons(judge.battle, unit).filter((weapon) => hasTag(weapon, 'piercing-strike'));
  return enemies.flatMap((foe) => {
    const against = { unit: unit.id, target: foe.id };
    if (inMeleeRange(judge.battle, unit, foe)) {
      return ifLegal(mind, unit, { type: 'fight', ...against }, () => judge.fight(unit, foe, null));
    }
    return lances.flatMap((lance) => {
      const gain = () => bestBlow(judge.battle, unit, foe, { charge: 'front', piercing: true }, lance).worth;
      return ifLegal(mind, unit, { type: 'piercing-strike', weapon: lance.id, ...against }, gain);
    });
  });
}

/** What a lasting effect does to the moves that follow: the dice that they risk, and the Boost that one may earn. */
function worthOnTheMove({ judge: { battle }, enemies: [enemy], ground }: Mind, unit: Unit): number {
  const risked = costOfRisks(battle, unit, { type: 'move', unit: unit.id, to: unit.pose });
  if (!enemy || !anySays(battle, unit, 'afterBoost', {})) return -risked * MOVES_AHEAD;
  const onward = ahead(unit.pose, bearing(unit.pose, enemy.pose), speedOf(battle, unit, 'boost').inches);
  return Math.max(0, ground(onward) - ground(unit.pose)) - risked * MOVES_AHEAD;
}

function rulesToUse(mind: Mind, unit: Unit): Deed[] {
  const { judge, enemies } = mind;
  return offersTo(judge.battle, unit).flatMap(({ id: rule, action }) =>
    (action.reach === undefined ? [unit] : enemies).flatMap((target) => {
      const command = { type: 'use', unit: unit.id, rule, ...(target !== unit && { target: target.id }) } as const;
      const consequences = action.consequences(unit, target);
      // What lasts is weighed by how it leaves the unit.
      const [after, passing] = [
        atDueAltitude(judge.battle, leftBy(unit, consequences)),
        consequences.filter((each) => !changedBy(unit, each)),
      ];
      if (!isFielded(after) && (mind.hasPost || !canSpare(judge.battle, unit))) return [];
      const gain = () =>
        worthOfConsequences(judge, passing) + worthOnTheMove(mind, after) - worthOnTheMove(mind, unit) - EFFORT;
      return ifLegal(mind, unit, command, gain).map((deed) => ({
        ...deed,
        after,
      }));
    }),
  );
}

/** The rarer actions. They are dear to weigh, so they are thought of only for the unit as it really stands. */
export const feats = (mind: Mind, unit: Unit): Deed[] => [
  ...aimedShots(mind, unit),
  ...splitShots(mind, unit),
  ...overloads(mind, unit),
  ...salvoes(mind, unit),
  ...demolitions(mind, unit),
  ...blows(mind, unit),
  ...rulesToUse(mind, unit),
];
