import { bare } from '../../cards/copy';
import { mayTrigger, tell } from '../../cards/play';
import { ask, effectsOf } from '../asking';
import type { Play } from '../play';
import { defenceOf, isA, squadsOf, type Standing, type Survey, withSetCards } from '../standing';
import { countedSurvey } from '../survey';
import { trigger } from '../triggers';
import { dropChanges } from './changes';
import { abolish } from './leaving';

/** gwar.destroy-pending: it stays on the Field until its abolition resolves, in the next cut. */
export function destroy(play: Play, survey: Survey, card: Standing): void {
  const { laid, holder, face, id } = card;
  if (laid.destroyed) return;
  laid.destroyed = true;
  tell(play, 'changed', holder, `${face.name} is destroyed.`, [laid]);
  trigger(play, survey, withSetCards(survey, card), 'destroyed');
  play.state.waiting.push({
    kind: 'abolition',
    seat: holder,
    from: bare(laid),
    label: `The abolition of ${face.name}`,
    self: id,
    targets: [],
    effects: [{ do: 'abolish-destroyed', on: 'self' }],
  });
}

/** gwar.destroy-negate. It counts as a trigger, since a Unit of no Defence could otherwise be saved for ever. */
export function save(play: Play, { laid, holder, face, id }: Standing): void {
  const board = play.state;
  if (!laid.destroyed || !mayTrigger(play, holder, laid)) return;
  delete laid.destroyed;
  delete laid.damage;
  dropChanges(laid, 'saved');
  for (const queue of ['cut', 'waiting'] as const)
    board[queue] = board[queue].filter(({ kind, self }) => kind !== 'abolition' || self !== id);
  tell(play, 'changed', holder, `${face.name} is not destroyed after all.`, [laid]);
}

/** gwar.r-lethal. A Defence that is only a * is not 0 until something tests it. */
export const isLethal = (unit: Standing, damage: number): boolean =>
  damage >= defenceOf(unit) && (damage > 0 || typeof unit.stats?.[2] === 'number');

/** Brings the Field into line with the rules after anything has happened. */
export function settle(play: Play): void {
  const survey = countedSurvey(play);
  const adrift = survey.field.find(
    (card) => ask(survey, card, ({ isAdrift }, bearer) => isAdrift?.(bearer)).length > 0,
  );
  if (adrift) {
    abolish(play, survey, adrift);
    return settle(play);
  }
  for (const card of survey.field) {
    if (isA('unit', card) && isLethal(card, card.laid.damage ?? 0)) destroy(play, survey, card);
  }
  const { squads } = play.state.history;
  for (const squad of squadsOf(survey)) {
    const { seat, area } = squad;
    const isNew = (effect: string) =>
      !squads.some((old) => old.seat === seat && old.area === area && old.effect === effect);
    squads.push(
      ...effectsOf(squad)
        .filter(isNew)
        .map((effect) => ({ seat, area, effect })),
    );
  }
}
