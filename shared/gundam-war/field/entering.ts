import { cardsIn } from '../../cards/board';
import { narrate, tell } from '../../cards/play';
import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import type { Area, KeywordId } from '../../formats/gundam-war/terms';
import { says } from '../asking';
import { isArea, isFaceUp, isField, type Laid, type Zone } from '../board';
import { move } from '../piles';
import type { Play } from '../play';
import { SPECIALS } from '../specials/all';
import { isA, onField, setOnto, type Standing, type Survey, withSetCards } from '../standing';
import { surveyOf } from '../survey';
import { trigger } from '../triggers';
import { setRoll } from './groups';
import { crewOf, isSetCard, whyNoRoom, whyNotEnter } from './hosts';
import { send } from './leaving';

function land(play: Play, card: Standing, holder: Seat, zone: Zone, marks: Partial<Laid>): Laid {
  const laid = present(move(play, [card.laid], { zone, holder }, null)[0], 'a card that enters');
  return Object.assign(laid, marks, { since: play.state.clock++ }, isArea(zone) && { wentOut: true });
}

function announce(play: Play, laid: Laid, holder: Seat, deed: string): void {
  narrate(play, 'changed', holder, deed, [laid]);
  const survey = surveyOf(play.state);
  trigger(play, survey, [present(onField(survey, laid.id), 'a card that has entered')], 'enters');
}

function refuseEntry(play: Play, { holder, face, laid, zone }: Standing, why: string): void {
  if (!isFaceUp(zone)) play.state.revealed = true;
  tell(play, 'note', holder, `${face.name} stays where it is. ${why}`, [laid]);
}

/** Puts a card that is off the Field into an area. A form is nothing of what it was, so no limit of the card's holds. */
export function putOut(
  play: Play,
  survey: Survey,
  card: Standing,
  holder: Seat,
  how: { area?: Area; form?: KeywordId },
): void {
  const { area, form } = how;
  const isLoose = isSetCard(card) || isA('command', card);
  const why = form ? undefined : isLoose ? 'It cannot stand alone.' : whyNotEnter(survey, { ...card, holder });
  if (why) return refuseEntry(play, card, why);
  // gwar.r-enter-rolled
  const rolled = !form && isA('unit', card) && !(card.zone === 'played' && says('entersRerolled', card));
  const laid = land(play, card, holder, area ?? 'disposition', { ...(form && { form }), ...(rolled && { rolled }) });
  const as = form ? ` as ${SPECIALS[form].form?.name(card.face)}` : '';
  announce(play, laid, holder, `puts ${card.face.name} on the Field${as}.`);
}

/** Sets a card on another, from off the Field or from another Set Group. */
export function setCard(play: Play, survey: Survey, card: Standing, holder: Seat, host: Standing): void {
  const [isMoving, riders] = [isField(card.zone), withSetCards(survey, card)];
  if (riders.includes(host) || card.laid.setOn === host.id) return;
  const entry = isMoving ? undefined : whyNotEnter(survey, { ...card, holder });
  const why = isA('command', card) ? 'A Command cannot be set.' : (entry ?? whyNoRoom(survey, host, card));
  if (why) return refuseEntry(play, card, why);

  const takesSeat = isA('character', card) && isA('unit', host) && !says('carriesAnyCrew', host);
  for (const { laid } of takesSeat ? crewOf(survey, host) : []) laid.setOn = card.id;
  const laid = land(play, card, holder, host.zone, { setOn: host.id });
  for (const rider of riders.slice(1)) move(play, [rider.laid], { zone: host.zone, holder: rider.holder }, null);
  for (const each of [laid, ...riders.slice(1).map((rider) => rider.laid)]) setRoll(each, host.laid.rolled === true);
  const deed = `sets ${card.face.name} on ${host.face.name}.`;
  if (isMoving) narrate(play, 'changed', holder, deed, [laid]);
  else announce(play, laid, holder, deed);
}

/** gwar.r-change: the card takes the old one's place, set cards, damage and modifiers. */
export function swap(play: Play, survey: Survey, card: Standing, old: Standing): void {
  const { damage, changes, rolled } = old.laid;
  const laid = land(play, card, old.holder, old.zone, {
    ...(damage && { damage }),
    ...(changes && { changes }),
    ...(rolled && { rolled }),
  });
  const row = cardsIn(play.state, old.holder, old.zone);
  row.splice(row.indexOf(old.laid), 0, ...row.splice(-1));
  for (const rider of setOnto(survey, old)) rider.laid.setOn = laid.id;
  send(play, survey, old, { zone: 'hand' }, null);
  announce(play, laid, old.holder, `swaps ${old.face.name} for ${card.face.name}.`);
}
