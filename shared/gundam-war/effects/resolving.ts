import { cardsIn, faceOf } from '../../cards/board';
import { discarding, searching } from '../../cards/choosing';
import type { CopyId } from '../../cards/copy';
import { mayTrigger, tell } from '../../cards/play';
import { isOverworked, OVERWORKED } from '../../cards/workload';
import type { Likeness, Subject } from '../../formats/gundam-war/effects';
import { putOut, setCard } from '../field/entering';
import { fitting, holds, isLike, type Outlook } from '../filters';
import type { Act, Link } from '../link';
import * as piles from '../piles';
import { aftermath, type EffectsFrame, type Play, type Procedure, type Vocabulary } from '../play';
import { onField, readingOf, type Survey } from '../standing';
import { countedSurvey, standingOf, surveyOf } from '../survey';
import { affectCard, type CardAct } from './on-cards';
import { affectPlayers } from './on-players';

export const outlookOn = (survey: Survey, { seat, self }: Link): Outlook => ({ seat, self: standingOf(survey, self) });

function meantBy(survey: Survey, subject: Subject, link: Link): CopyId[] {
  if (subject === 'target') return link.targets;
  const outlook = outlookOn(survey, link);
  if (typeof subject === 'object') return fitting(survey, outlook, subject).map(({ id }) => id);
  return outlook.self ? [outlook.self[subject === 'self' ? 'id' : 'root']] : [];
}

function enter(play: Play, act: Extract<Act, { do: 'enter' }>, { seat, self, targets }: Link): void {
  const survey = surveyOf(play.state);
  const [card, host] = [standingOf(survey, self), onField(survey, targets[0])];
  if (card && host) setCard(play, survey, card, seat, host);
  else if (card) putOut(play, survey, card, seat, act);
}

function affectCards(play: Play, act: CardAct, link: Link): void {
  const before = countedSurvey(play);
  for (const [index, id] of meantBy(before, act.on, link).entries()) {
    // To move one card may have moved the next. Anything else happens to them all at once.
    const isStale = index > 0 && (act.do === 'move' || act.do === 'set');
    if (isStale && isOverworked(play)) return tell(play, 'note', link.seat, `${link.label} stops, as ${OVERWORKED}.`);
    const survey = isStale ? countedSurvey(play) : before;
    const card = standingOf(survey, id);
    if (card && card.zone !== 'nation' && card.zone !== 'lost') affectCard({ play, survey, card, link }, act);
  }
}

function carryOut(play: Play, act: Act, link: Link): void {
  const board = play.state;
  if ('at' in act && act.at) {
    const [{ at, ...later }, { seat, from, label, self, targets, x = 0 }] = [{ ...act, at: act.at }, link];
    if (from && !mayTrigger(play, seat, from)) return;
    board.delayed.push({ at, link: { kind: 'auto', seat, from, label, self, targets, x, effects: [later] } });
  } else if ('player' in act) affectPlayers(play, act, link);
  else if ('for' in act) {
    board.revealed = true;
    play.call({ kind: 'search', at: 'pick', seat: link.seat, filter: act.for });
  } else if (act.do === 'enter') enter(play, act, link);
  else if (act.do === 'pay') piles.payResource(play, link.seat, act.count);
  else affectCards(play, act, link);
}

/** gwar.effect-fails. Nearness is not asked again, as an effect outlives its source. */
function whyFails(survey: Survey, link: Link): string | undefined {
  const outlook = outlookOn(survey, link);
  if (link.aim) {
    const lawful = fitting(survey, outlook, { ...link.aim, near: undefined }).map(({ id }) => id);
    link.targets = link.targets.filter((id) => lawful.includes(id));
    if (link.targets.length === 0) return 'its target is gone';
  }
  return holds(survey, outlook, link.if) ? undefined : 'its condition no longer holds';
}

/** Effects do as much as they can, one after another. */
export const effects: Procedure<EffectsFrame> = {
  check(play, { link }) {
    const isNews = link.kind !== 'abolition' && link.effects[0]?.do !== 'enter';
    const why =
      isNews && isOverworked(play) ? OVERWORKED : (link.aim || link.if) && whyFails(countedSurvey(play), link);
    const text = why ? `${link.label} fails, as ${why}.` : isNews ? `${link.label} resolves.` : '';
    tell(play, 'resolved', link.seat, text, link.from ? [link.from] : []);
    return why ? 'done' : 'next';
  },

  next(play, frame) {
    const { link } = frame;
    const [act, ...rest] = link.effects;
    link.effects = rest;
    if (act) carryOut(play, act, link);
    else {
      if (link.manual && link.from) play.call({ kind: 'manual', at: 'by-hand', seat: link.seat, from: link.from });
      play.call(aftermath());
    }
    return act ? 'next' : 'done';
  },
};

export const discard = discarding<Vocabulary>(piles.discard);

export const search = searching<Vocabulary, Likeness>({
  deck: 'Nation',
  among: (state, seat, likeness) =>
    cardsIn(state, seat, 'nation').filter((laid) => isLike(readingOf(faceOf(state, laid)), likeness)),
  keep(play, seat, found) {
    piles.move(play, found, { zone: 'hand' }, () => 'takes it into the hand.');
    if (found.length > 0) piles.mixHand(play, seat);
    piles.shuffleNation(play, seat);
    piles.checkForEnd(play);
  },
});
