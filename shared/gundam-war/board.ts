import type { CardBoard, CardSide, Zoning } from '../cards/board';
import type { Copy, CopyId } from '../cards/copy';
import type { Seat } from '../engine/game';
import type { Card } from '../formats/gundam-war/card';
import type { Gain } from '../formats/gundam-war/effects';
import { type Area, AREAS, BATTLE_STEPS, type KeywordId, type Tally } from '../formats/gundam-war/terms';
import type { Link } from './link';

/** In a Battle Area a side's Units lie in the order of their squad, the head first. "played" holds cards being played. */
export const FIELD = ['disposition', ...AREAS] as const;
export const ZONES = ['nation', 'lost', 'hand', 'junkyard', 'hangar', 'removed', 'played', ...FIELD] as const;
export const PHASES = ['set-up', 'reroll', 'draw', 'disposition', ...BATTLE_STEPS, 'end'] as const;

/** The Free Timings of a phase or step come "before" and "after" its fixed effect. */
export const STAGES = ['start', 'before', 'fixed', 'after'] as const;

export type Zone = (typeof ZONES)[number];
export type Phase = (typeof PHASES)[number];
type Stage = (typeof STAGES)[number];

export interface Change {
  gain: Gain;
  until: 'turn' | 'lasting' | 'saved';
  source: string;
  since: number;
  /** How often it has been given. */
  times: number;
  coin?: true;
}

/** A card where it lies. It loses all but its face when it leaves the Field. Its lists are replaced, never changed. */
export interface Laid extends Copy {
  /** When it entered the Field, by the board's clock. */
  since?: number;
  rolled?: true;
  setOn?: CopyId;
  damage?: number;
  /** It waits to be abolished. */
  destroyed?: true;
  /** The special effect that has made it something else. */
  form?: KeywordId;
  changes?: Change[];
  /** The rest hold for this turn. These are the keys of the texts that it has played. */
  used?: string[];
  /** The next damage from an effect is less by this much. */
  shield?: number;
  /** The Return Step does not roll it. */
  spared?: true;
  wentOut?: true;
}

/** A card lies with the side that controls it. Its records are replaced, never changed. */
export interface Side extends CardSide<Zone, Laid, Card> {
  tallies: Partial<Record<Tally, number>>;
  /** The once-a-turn plays that it has used up, and the cards that it has played this turn. */
  allowances: string[];
  plays: Copy[];
}

/** What has happened in the Battle Areas this turn. */
interface History {
  /** The Total cost of each Unit that was destroyed and abolished there. */
  losses: { area: Area; total: number }[];
  /** Each effect that a whole squad has had. */
  squads: { seat: Seat; area: Area; effect: KeywordId }[];
}

export interface Board extends CardBoard<Side> {
  phase: Phase;
  stage: Stage;
  /** The first played comes first. */
  cut: Link[];
  /** What will form the next cut, and what applies before anything else can happen. */
  waiting: Link[];
  due: Link[];
  delayed: { at: 'return' | 'turn-end'; link: Link }[];
  history: History;
  /** Counts up, to tell which of two effects is the older. */
  clock: number;
}

export const isArea = (zone: Zone): zone is Area => zone === 'space' || zone === 'earth';

export const isField = (zone: Zone): boolean => zone === 'disposition' || isArea(zone);

export const isBattleStep = (phase: Phase): boolean => BATTLE_STEPS.some((step) => step === phase);

export const isFaceUp = (zone: Zone): boolean => zone !== 'nation' && zone !== 'lost' && zone !== 'hand';

export const isKnownTo = (seat: Seat | null, zone: Zone, laid: Copy): boolean =>
  isFaceUp(zone) || (zone === 'hand' && laid.seat === seat);

export const ZONING: Zoning<Zone, Laid> = {
  zones: ZONES,
  deck: 'nation',
  hand: 'hand',
  field: FIELD,
  isFaceUp,
  isKnownTo,
};
