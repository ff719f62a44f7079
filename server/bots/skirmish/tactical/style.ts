import { rankedBy } from '#shared/engine/collections';
import { bearing, distance, type Point } from '#shared/geometry/measure';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Stance } from '#shared/skirmish/melee/blows';
import { whyRooted } from '#shared/skirmish/movement/actions';
import { meleeReach } from '#shared/skirmish/melee/range';
import { currentMove } from '#shared/skirmish/movement/allowance';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import { speedOf } from '#shared/skirmish/movement/speed';
import { teamOf } from '#shared/skirmish/teams';
import { areEnemies, isAirborne, sheetOf, unitOf } from '#shared/skirmish/units';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { shuffled } from '../../luck';
import { type Step, stepsFor, stepTo } from '../greedy/footwork';
import { Judge } from '../greedy/judge';
import type { Mind } from '../greedy/mind';
import { missionOf } from '../greedy/mission';
import { restlessness } from '../greedy/outlook';
import { type Scales, scalesFor } from '../greedy/stance';
import type { Style } from '../greedy/style';
import { memo } from '../../memo';
import { exchangeOf } from '../greedy/duel';
import { harmOf, killOf, valuer } from './harm';
import { looksToCommander, shareLost } from './nerve';
import { Outlook } from './outlook';
import { LATTICE } from './sightlines';
import { WEIGHT } from './weights';

export class KeenJudge extends Judge {
  private readonly outlooks = memo<[Outlook, Outlook]>();
  constructor(
    battle: Battle,
    private readonly outlook?: Outlook,
  ) {
    super(battle);
  }

  private worthOfHarm(foe: Unit, harm: number, kill: number): number {
    if (!this.outlook || !this.outlook.enemies.some(({ id }) => id === foe.id)) return harm;
    return harm * this.outlook.stakeOf(foe) + kill * WEIGHT.relief * this.outlook.menaceOf(foe);
  }

  override fight(unit: Unit, foe: Unit, charge: Stance['charge']): number {
    const { dealt, taken, kill } = exchangeOf(this.battle, unit, foe, charge, valuer());
    return this.worthOfHarm(foe, dealt, kill) - taken * (this.outlook?.stakeOf(unit) ?? 1);
  }

  override worthOf(battle: Battle, plan: AttackPlan): number {
    const foe = unitOf(battle, plan.target);
    const harm = harmOf(battle, plan);
    return this.worthOfHarm(foe, harm, killOf(battle, plan));
  }

  override fortunesOf(unit: Unit): number {
    const [now, later] = this.outlooks(unit.id, () => [
      new Outlook(this.battle, unit, true),
      new Outlook(this.battle, unit),
    ]);
    return now.hopesOf(unit) + WEIGHT.readiness * later.readinessOf(unit) - WEIGHT.risk * later.risksOf(unit);
  }
}

export function latticeAround(centre: Point, reach: number): Point[] {
  const spots: Point[] = [];
  const first = (at: number) => Math.ceil((at - reach) / LATTICE) * LATTICE;
  for (let x = first(centre.x); x <= centre.x + reach; x += LATTICE)
    for (let z = first(centre.z); z <= centre.z + reach; z += LATTICE)
      if (x > 0 && z > 0 && distance(centre, { x, z }) <= reach) spots.push({ x, z });
  return spots;
}

const SURVEYED = 40;

function surveyed(mind: Mind, unit: Unit, pace: Pace, outlook: Outlook, combat: Scales): Step[] {
  const strikes =
    pace === 'move' && unit.turn.actionsLeft > 1
      ? new Outlook(mind.judge.battle, unit, true).threatsFrom(unit, 'action')
      : () => [];
  const { battle } = mind.judge;
  const { inches } = speedOf(battle, unit, pace);
  const steps: Step[] = [];
  for (const spot of shuffled(mind.luck, latticeAround(unit.pose, inches))) {
    if (steps.length === SURVEYED) break;
    steps.push(...stepTo(mind, unit, pace, spot));
  }
  const weighed = steps.map((step) => {
    const after = { ...unit, pose: step.plan.to };
    return {
      step,
      safety: mind.ground(after.pose) - combat.risks(after),
      hopes: outlook.hopesOf(after),
      strike: Math.max(0, ...strikes(after.pose)),
    };
  });
  const best = (count: number, hope: number, now = 0) =>
    rankedBy(weighed, ({ safety, hopes, strike }) => safety + hopes * hope + strike * now)
      .slice(0, count)
      .map(({ step }) => step);
  return [
    ...new Set([...best(3, WEIGHT.hope), ...(pace === 'move' ? [...best(WEIGHT.strikes, WEIGHT.hope / 2, 1), ...best(2, 0)] : [])]),
  ];
}

export const tactically: Style = (battle, unit, luck) => {
  const outlook = new Outlook(battle, unit);
  const mission = missionOf(battle, unit);
  const pressure = battle.terms.gameType === 'objective' ? Math.max(...battle.sides.map((side, seat) => areEnemies(battle, unit, { seat }) ? side.objectiveRounds : 0)) / (battle.roundsRolled ?? 9) * 2 : 0;
  const judge = new KeenJudge(battle, outlook);
  const threats = outlook.threatsFrom(unit)(unit.pose);
  const targets = rankedBy(outlook.enemies, (enemy) => threats[outlook.enemies.indexOf(enemy)] ?? 0);
  const enemies = [...new Set([...outlook.enemies.slice(0, 3), ...targets.slice(0, 4)])];
  const mind: Mind = {
    ...mission,
    ground: (at, altitude) => mission.ground(at, altitude) * (mission.hasPost ? WEIGHT.post * (1 + pressure) : WEIGHT.ground),
    judge,
    enemies,
    luck,
  };
  const waiting =
    outlook.friends.filter((friend) => friend.seat === unit.seat && friend.turn.actionsLeft > 0).length /
    (outlook.friends.length + 1);
  const { rounds, scores } = GAME_TYPES[battle.terms.gameType];
  const isTimed = battle.terms.gameType === 'skirmish';
  const score = scores(battle),
    team = teamOf(battle, unit.seat);
  const lead = isTimed ? Math.sign((score[team] ?? 0) - Math.max(...score.filter((_, other) => other !== team))) : 0;
  const urgency = isTimed ? battle.round / (battle.roundsRolled ?? 9) : 0;
  const isLast = rounds?.are === 'length' && battle.round === battle.roundsRolled;
  const answered = !isLast || battle.turnOrder.at(-1) !== unit.seat;
  const caution =
    Number(answered) *
    WEIGHT.risk *
    (lead > 0 ? 1 : 1 - restlessness(battle)) *
    (1 - WEIGHT.thinned * waiting) *
    (1 + WEIGHT.ahead * lead * urgency);
  const combat: Scales = {
    prospects: (after) =>
      isLast
        ? 0
        : WEIGHT.hope * outlook.hopesOf(after) +
          WEIGHT.readiness * outlook.readinessOf(after) +
          sheetOf(battle, after).points *
            (Number(looksToCommander(battle, after)) * WEIGHT.rally * (after.morale === 'steady' ? 0.5 : 1.5) -
              shareLost(battle, after)),
    risks: (after) => caution * outlook.risksOf(after),
  };
  return {
    ...scalesFor(mind, combat),
    mind,
    furtherSteps: (moved) =>
      isAirborne(moved) || moved.pose === unit.pose
        ? []
        : enemies
            .filter(
              (enemy) =>
                distance(moved.pose, enemy.pose) <= currentMove(battle, moved) + meleeReach(battle, moved, enemy),
            )
            .flatMap((enemy) => stepTo(mind, moved, 'move', enemy.pose))
            .filter(({ plan }) => plan.charges.length > 0),
    review(course) {
      const foe = course.foe ?? course.sequel?.foe;
      if (!foe) return course;
      const after = { ...course.after, pose: { ...course.after.pose, facing: bearing(course.after.pose, foe.pose) } };
      const { kill } = exchangeOf(battle, after, foe, 'front', valuer());
      const spared = kill * (outlook.dangersTo(after)[outlook.enemies.indexOf(foe)] ?? 0) * caution * WEIGHT.spared;
      const again =
        course.foe &&
        course.speed === 'fast' &&
        !course.sequel &&
        unit.turn.actionsLeft > 1 &&
        currentMove(battle, unit) >= currentMove(battle, foe)
          ? Math.max(0, course.gain) * (1 - kill) * WEIGHT.again
          : 0;
      return { ...course, after, gain: course.gain + spared + again };
    },
    stepsAt: (paces) => [
      ...stepsFor(mind, unit, paces),
      ...(whyRooted(battle, unit) || isAirborne(unit)
        ? []
        : paces.flatMap((pace) => surveyed(mind, unit, pace, outlook, combat))),
    ],
  };
};
