import { unique } from '../../engine/collections';
import { type Refusal, refuse } from '../../engine/refusal';
import type { Filter } from '../../formats/gundam-war/effects';
import { ask, says } from '../asking';
import { fits, fitting, outlookOf } from '../filters';
import { isSameName } from '../names';
import { isA, setOnto, type Standing, type Survey } from '../standing';

export const isSetCard = (card: Standing): boolean =>
  isA('character', card) || (isA('operation', card) && card.face.setOn !== undefined);

export const crewOf = (survey: Survey, unit: Standing): Standing[] =>
  setOnto(survey, unit).filter((card) => isA('character', card));

/** gwar.set-one-character */
export function whyNoRoom(survey: Survey, host: Standing, card: Standing): string | undefined {
  if (!isA('character', card) || !isA('unit', host)) return undefined;
  const isFull = !says('carriesAnyCrew', host) && crewOf(survey, host).some((each) => !says('yieldsSeat', each));
  const [objection] = ask(survey, host, ({ whyNotCarry }) => whyNotCarry?.(card));
  return isFull ? `${host.face.name} already has a Character.` : objection;
}

const usualHost = ({ face }: Standing): Filter => face.setOn ?? { side: 'own', types: ['unit'] };

/** gwar.set-target-lost: what the chosen host must still be when the play resolves. */
export function stillAHost(survey: Survey, card: Standing, host: Standing): Filter {
  const isUsual = fits(survey, outlookOf(card), host, usualHost(card));
  return { ...(isUsual ? usualHost(card) : { side: 'own', types: host.types }), place: 'disposition' };
}

/** gwar.set-target: the cards that it may be played onto. */
export function hostsFor(survey: Survey, card: Standing): Standing[] | Refusal {
  const usual = fitting(survey, outlookOf(card), usualHost(card));
  const all = unique([...usual, ...ask(survey, card, ({ hosts }, bearer) => hosts?.(bearer))]);
  const atHome = all.filter(({ zone }) => zone === 'disposition');
  const hosts = atHome.filter((host) => !whyNoRoom(survey, host, card));
  if (hosts.length > 0) return hosts;
  return refuse(
    (atHome[0] && whyNoRoom(survey, atHome[0], card)) ?? 'There is nothing in a Disposition Area to set it on.',
  );
}

/** What keeps a card off the Field, whether it is played or put out. */
export function whyNotEnter(survey: Survey, card: Standing): string | undefined {
  const isNamesake = (other: Standing) => isA('character', other) && isSameName(other.name, card.name);
  if (isA('character', card) && survey.field.some(isNamesake))
    return 'A Character of that name is already on the Field.';
  return ask(survey, card, (special, bearer) => special.whyNotEnter?.(bearer))[0];
}

/** The same, for a card that takes another's place. */
export const whyNotReplace = (survey: Survey, card: Standing, old: Standing): string | undefined =>
  whyNotEnter({ ...survey, field: survey.field.filter((each) => each !== old) }, card);
