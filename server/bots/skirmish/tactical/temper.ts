import type { Battle, Unit } from '#shared/skirmish/battle';
import { teamOf } from '#shared/skirmish/teams';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { restlessness } from '../greedy/outlook';
import { WEIGHT } from './weights';

/** How much less an enemy is feared when the whole side has still to act, and may destroy it. */
const THINNING = 0.15;

/** How much harder the objective pulls once the enemy has all but won it. */
const DESPERATION = 2;

/** What the game type, the score and the round make of each consideration. */
export interface Temper {
  caution: number;
  foresight: number;
  pull: number;
}

export function temperOf(battle: Battle, unit: Unit, hasPost: boolean): Temper {
  const { terms, round, roundsRolled, turnOrder } = battle;
  const { rounds, scores } = GAME_TYPES[terms.gameType];
  const [score, team] = [scores(battle), teamOf(battle, unit.seat)];
  const [ours, theirs] = [score[team] ?? 0, Math.max(...score.filter((_, other) => other !== team))];

  const lead = terms.gameType === 'skirmish' ? Math.sign(ours - theirs) : 0;
  const length = roundsRolled ?? Infinity;
  const isLastRound = rounds?.are === 'length' && round === length;
  const hasLastWord = isLastRound && turnOrder.at(-1) === unit.seat;
  const side = battle.units.filter(({ seat, status }) => seat === unit.seat && status === 'fielded');
  const toCome =
    side.filter(({ id, turn }) => id !== unit.id && turn.actionsLeft > 0).length / Math.max(1, side.length);

  const patience = lead > 0 ? 1 : 1 - restlessness(battle);
  const pressure = rounds?.are === 'target' ? (DESPERATION * theirs) / length : 0;
  return {
    caution: hasLastWord
      ? 0
      : WEIGHT.risk * patience * (1 - THINNING * toCome) * (1 + (WEIGHT.lead * lead * round) / length),
    foresight: isLastRound ? 0 : 1,
    pull: hasPost ? WEIGHT.post * (1 + pressure) : WEIGHT.enemy,
  };
}
