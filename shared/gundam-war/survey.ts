import { locate, SEATS, sideOf } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { addWork, MOST_SWEEPS } from '../cards/workload';
import { range, sum, unique } from '../engine/collections';
import type { Gain, Modifier, Stats } from '../formats/gundam-war/effects';
import type { Ability } from '../formats/gundam-war/text';
import { ask, effectsOf, says } from './asking';
import { type Board, FIELD } from './board';
import { fitting, holds, outlookOf } from './filters';
import type { Play } from './play';
import { SPECIALS } from './specials/all';
import { asPrinted, isA, onField, rootOf, squadsOf, type Standing, type Survey, valueOf } from './standing';

/** Each may be a text to offer, so cards that hand out keywords must not be able to flood a prompt. */
const MOST_KEYWORDS_HELD = 24;

/** To work out how a card stands, and then to change it, is as much work as this many looks at it. */
const HANDLING = 20;

/** An Auto A that is about other cards than its own and its host, or counts them. */
const isSweeping = (ability: Ability): boolean =>
  ability.when === 'always' && (typeof ability.on === 'object' || (ability.if !== undefined && 'cards' in ability.if));

const sinceOf = ({ laid }: Standing) => laid.since ?? 0;

/** Every card on the Field in its form, before anything is given to it. */
function unadorned(board: Board, negated: CopyId[]): Survey {
  const field: Standing[] = [];
  for (const holder of SEATS)
    for (const zone of FIELD)
      for (const laid of sideOf(board, holder).zones[zone]) field.push(asPrinted(board, { laid, zone, holder }));
  const survey = { board, field };
  const bottomOf = (card: Standing): CopyId => {
    const host = card.laid.setOn === undefined ? undefined : onField(survey, card.laid.setOn);
    return host ? bottomOf(host) : card.id;
  };
  for (const card of field) {
    card.root = bottomOf(card);
    if (card.laid.form) Object.assign(card, SPECIALS[card.laid.form].form?.reading(card.face));
    card.negated = negated.includes(card.id);
    if (!card.negated) continue;
    card.keywords = card.keywords.filter((each) => each.protected);
    card.abilities = card.abilities.filter((each) => each.protected);
  }
  return survey;
}

/** Types and keywords change at once, so that a later effect sees them. Stats are added up last. */
function give(card: Standing, gain: Gain, source: string, since: number): void {
  card.gains.push({ gain, source, since });
  if (gain.treatedAs) card.types = [gain.treatedAs];
  if (gain.alsoTreatedAs) card.types = unique([...card.types, gain.alsoTreatedAs]);
  if (gain.keyword && !card.negated && card.keywords.length < MOST_KEYWORDS_HELD)
    card.keywords = [...card.keywords, gain.keyword];
}

/** gwar.auto-a-order: resolved effects and Auto A texts apply oldest first. */
function applyTexts(survey: Survey): void {
  const work: { since: number; apply(): void }[] = [];
  const sweeps = SEATS.map(() => 0);
  for (const self of survey.field) {
    for (const { gain, source, since, times } of self.laid.changes ?? [])
      work.push({ since, apply: () => range(times).forEach(() => give(self, gain, source, since)) });
    for (const ability of self.abilities) {
      if (ability.when !== 'always') continue;
      const [{ on, gain }, since] = [ability, sinceOf(self)];
      const apply = () => {
        if (isSweeping(ability) && (sweeps[self.holder] = (sweeps[self.holder] ?? 0) + 1) > MOST_SWEEPS) return;
        if (!holds(survey, outlookOf(self), ability.if)) return;
        const cards =
          on === 'self' ? [self] : on === 'host' ? [rootOf(survey, self)] : fitting(survey, outlookOf(self), on);
        for (const card of cards) give(card, gain, self.face.name, since);
      };
      work.push({ since, apply });
    }
  }
  for (const { apply } of work.toSorted((a, b) => a.since - b.since)) apply();
}

/** gwar.set-modifiers and gwar.kw-squad-set-card */
function applySetCard(survey: Survey, card: Standing): void {
  const unit = rootOf(survey, card);
  if (!isA('unit', unit)) return;
  const lend = (gain: Gain) => give(unit, gain, card.face.name, sinceOf(card));
  const stats = statsOf(card)?.map(valueOf) as Modifier | undefined;
  if (stats && !(isA('character', card) && says('ignoresCrew', unit))) lend({ stats });
  for (const each of card.keywords) if (SPECIALS[each.keyword].squad) lend({ keyword: each as Gain['keyword'] });
}

function applySpecials(survey: Survey): void {
  for (const self of survey.field) {
    ask(survey, self, ({ name, bestows }, bearer) => {
      for (const { on, gain } of bestows?.(bearer) ?? []) for (const card of on) give(card, gain, name, sinceOf(self));
    });
  }
  for (const squad of squadsOf(survey)) {
    const since = Math.max(...squad.units.map(sinceOf));
    for (const { name, squad: hooks } of effectsOf(squad).map((id) => SPECIALS[id]))
      for (const { on, gain } of hooks?.bestows?.(squad) ?? []) for (const card of on) give(card, gain, name, since);
  }
}

function statsOf({ stats, gains }: Standing): Stats | null {
  const modified = (old: Stats, by: Modifier) =>
    old.map((stat, index) => (by[index] ? valueOf(stat) + by[index] : stat)) as Stats;
  return gains
    .sort((a, b) => a.since - b.since)
    .reduce((old, { gain }) => {
      const base = gain.becomes ?? old;
      return base && gain.stats ? modified(base, gain.stats) : base;
    }, stats);
}

function withTexts(board: Board, negated: CopyId[]): Survey {
  const survey = unadorned(board, negated);
  applyTexts(survey);
  return survey;
}

function withSpecials(survey: Survey): Survey {
  for (const card of survey.field) if (card.root !== card.id) applySetCard(survey, card);
  applySpecials(survey);
  for (const card of survey.field) card.stats = statsOf(card);
  return survey;
}

/** Text is negated by resolved effects, then by Auto A texts, then by squads. What is negated negates nothing later. */
export function surveyOf(board: Board): Survey {
  let survey = withTexts(board, []);
  function negates(isNegating: (card: Standing) => boolean | undefined): boolean {
    if (!survey.field.some((card) => !card.negated && isNegating(card))) return false;
    const negated = survey.field.filter((card) => card.negated || isNegating(card)).map(({ id }) => id);
    survey = withTexts(board, negated);
    return true;
  }
  const byGains = ({ gains }: Standing) => gains.some(({ gain }) => gain.negated);

  negates(({ laid }) => laid.changes?.some(({ gain }) => gain.negated));
  negates(byGains);
  withSpecials(survey);
  return negates(byGains) ? withSpecials(survey) : survey;
}

/** A survey that counts towards the command's work. */
export function countedSurvey(play: Play): Survey {
  const survey = surveyOf(play.state);
  const sweeps = sum(survey.field.map(({ abilities }) => abilities.filter(isSweeping).length));
  const each = HANDLING + Math.min(sweeps, SEATS.length * MOST_SWEEPS);
  addWork(play, sum(survey.field.map(({ gains }) => each + gains.length)));
  return survey;
}

/** Any card, on the Field or off it. */
export function standingOf(survey: Survey, id: CopyId | null | undefined): Standing | undefined {
  if (id === null || id === undefined) return undefined;
  const elsewhere = () => {
    const found = locate(survey.board, id);
    return found && asPrinted(survey.board, found);
  };
  return onField(survey, id) ?? elsewhere();
}
