import { opponentOf } from '../../cards/board';
import { dealBattleDamage } from '../battle/damage';
import { returnSquads } from '../battle/returning';
import type { Phase } from '../board';
import { turnGroup } from '../field/groups';
import { draw } from '../piles';
import type { Play } from '../play';
import { surveyOf } from '../survey';
import { react, release, trigger } from '../triggers';

interface PhaseRule {
  /** Queues what is triggered as it starts. */
  start?(play: Play): void;
  fixed?(play: Play): void;
  /** Nothing can be played before its fixed effect, nor cut into (gwar.r-free-timing). */
  opensClosed?: true;
}

export const PHASE_RULES: Partial<Record<Phase, PhaseRule>> = {
  reroll: {
    opensClosed: true,
    start(play) {
      const survey = surveyOf(play.state);
      trigger(
        play,
        survey,
        survey.field.filter(({ holder }) => holder === play.state.seat),
        'turn-start',
      );
    },
    fixed({ state }) {
      const survey = surveyOf(state);
      for (const card of survey.field) {
        if (card.holder === state.seat && card.root === card.id && card.laid.rolled) turnGroup(survey, card, false);
      }
    },
  },
  draw: { fixed: (play) => draw(play, [play.state.seat], play.state.turn === 1 ? 0 : 1) },
  attack: { fixed: (play) => play.call({ kind: 'sortie', at: 'offer', seat: play.state.seat }) },
  defence: { fixed: (play) => play.call({ kind: 'sortie', at: 'offer', seat: opponentOf(play.state.seat) }) },
  damage: {
    start(play) {
      const survey = surveyOf(play.state);
      trigger(play, survey, survey.field, 'damage-step');
      react(play, survey, 'damage-step');
    },
    fixed: dealBattleDamage,
  },
  return: { start: (play) => release(play, 'return'), fixed: returnSquads },
};
