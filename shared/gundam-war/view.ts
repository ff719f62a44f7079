import { SEATS } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { promptFor, sideFor, type Viewer } from '../cards/view';
import { sum, unique } from '../engine/collections';
import type { Seat } from '../engine/game';
import type { Gain, Stats } from '../formats/gundam-war/effects';
import type { Area, CardType, KeywordId } from '../formats/gundam-war/terms';
import type { Keyword } from '../formats/gundam-war/text';
import { effectsOf } from './asking';
import { planDamage, strengthOf, type Strike } from './battle/plan';
import { type Board, ZONING } from './board';
import { modifierInWords } from './names';
import type { WarPrompt, WarState } from './play';
import { type Power, powerOf } from './power';
import { SPECIALS } from './specials/all';
import { squadsOf, type Standing } from './standing';
import { surveyOf } from './survey';

/** A card on the Field as it now stands. */
export interface Shown {
  id: CopyId;
  types: CardType[];
  stats: Stats | null;
  keywords: Keyword[];
  /** What it has been given, and by what. */
  gains: { gain: Gain; source: string }[];
  negated: boolean;
  /** What it has been turned into, such as the name of its Transformed Mode. */
  mode: string | null;
  upsideDown: boolean;
  coins: { name: string; count: number }[];
}

export interface ShownSquad {
  seat: Seat;
  area: Area;
  /** The head first. */
  units: CopyId[];
  strength: number;
  /** The squad effects that all its Units have. */
  effects: KeywordId[];
}

/** What players would otherwise count. It is worked out here, so that a replay needs no rule. */
export interface Reckoning {
  standings: Shown[];
  /** By seat. */
  power: Power[];
  squads: ShownSquad[];
  /** What would happen if damage were dealt now. */
  strikes: Strike[];
}

export interface WarView extends Board, Reckoning {
  viewer: Viewer;
  prompt: WarPrompt | null;
}

function shownOf({ id, types, stats, keywords, gains, negated, laid, face }: Standing): Shown {
  const form = laid.form && SPECIALS[laid.form].form;
  const coins = [
    ...(form?.coin ? [{ name: form.coin, times: 1 }] : []),
    ...(laid.changes ?? []).flatMap(({ coin, gain, times }) =>
      coin && gain.stats ? { name: modifierInWords(gain.stats), times } : [],
    ),
  ];
  const countOf = (name: string) => sum(coins.map((coin) => (coin.name === name ? coin.times : 0)));
  return {
    ...{ id, types, stats, keywords, negated },
    gains: gains.map(({ gain, source }) => ({ gain, source })),
    mode: form?.name(face) ?? null,
    upsideDown: form !== undefined && !form.coin,
    coins: unique(coins.map(({ name }) => name)).map((name) => ({ name, count: countOf(name) })),
  };
}

/** It reads only the Field, so a page can reckon up a board that it has changed to try something. */
export function reckon(board: Board): Reckoning {
  const survey = surveyOf(board);
  return {
    standings: survey.field.map(shownOf),
    power: SEATS.map((seat) => powerOf(survey, seat)),
    squads: squadsOf(survey).map((squad) => {
      const { seat, area, units } = squad;
      return { seat, area, units: units.map(({ id }) => id), strength: strengthOf(units), effects: effectsOf(squad) };
    }),
    strikes: planDamage(survey),
  };
}

/** Built from an allowlist: a new field of the state reaches nobody until it is named here. */
export function viewFor(state: WarState, viewer: Viewer, prompt: WarPrompt | null): WarView {
  const { turn, seat, phase, stage, cut, waiting, due, delayed, history, clock, result } = state;
  return {
    viewer,
    sides: state.sides.map(({ tallies, allowances, plays }, each) => ({
      ...sideFor(state, each, viewer, ZONING),
      tallies,
      allowances,
      plays,
    })),
    ...{ turn, seat, phase, stage, cut, waiting, due, delayed, history, clock, result },
    ...reckon(state),
    prompt: promptFor(viewer, prompt),
  };
}
