import { opponentOf } from '../cards/board';
import { bare } from '../cards/copy';
import { mayTrigger } from '../cards/play';
import type { Seat } from '../engine/game';
import { KEYWORDS, type Trigger } from '../formats/gundam-war/terms';
import { effectsOf } from './asking';
import { holds, outlookOf } from './filters';
import type { Moment, Reaction } from './hooks';
import type { Link } from './link';
import type { Play } from './play';
import { SPECIALS } from './specials/all';
import { squadsOf, type Standing, type Survey } from './standing';

/** Queues the automatic effects that these cards have for a moment. */
export function trigger(play: Play, survey: Survey, cards: Standing[], when: Trigger): void {
  for (const self of cards) {
    for (const ability of self.abilities) {
      if (ability.when !== when || !holds(survey, outlookOf(self), ability.if)) continue;
      if (!mayTrigger(play, self.holder, self.laid)) return;
      play.state[ability.auto === 'C' ? 'waiting' : 'due'].push({
        kind: 'auto',
        seat: self.holder,
        from: bare(self.laid),
        label: `${self.face.name}’s Auto ${ability.auto}`,
        self: self.id,
        targets: [],
        effects: ability.effects,
        ...(ability.target && { aim: ability.target }),
        ...(ability.if && { if: ability.if }),
      });
    }
  }
}

/** Queues what the special effects do at a moment. */
export function react({ state }: Play, survey: Survey, moment: Moment): void {
  function queue(label: string, seat: Seat, reactions: Reaction[] = []): void {
    for (const { effects, targets = [], mayPick, cuttable } of reactions) {
      const link: Link = {
        kind: 'auto',
        seat,
        from: null,
        label,
        self: null,
        targets: targets.map(({ id }) => id),
        effects,
      };
      state[cuttable ? 'waiting' : 'due'].push(mayPick ? { ...link, aim: mayPick, optional: true } : link);
    }
  }
  for (const squad of squadsOf(survey)) {
    for (const id of effectsOf(squad))
      queue(SPECIALS[id].name, squad.seat, SPECIALS[id].squad?.reacts?.(squad, moment));
  }
  for (const seat of [state.seat, opponentOf(state.seat)]) {
    for (const id of KEYWORDS) queue(SPECIALS[id].name, seat, SPECIALS[id].reacts?.(survey, seat, moment));
  }
}

/** gwar.effect-delayed */
export function release({ state }: Play, at: 'return' | 'turn-end'): void {
  state.due.push(...state.delayed.filter((each) => each.at === at).map(({ link }) => link));
  state.delayed = state.delayed.filter((each) => each.at !== at);
}
