import type { Seat } from '../engine/game';
import type { Card } from '../formats/gundam-war/card';
import type { Aim, Condition, Gain } from '../formats/gundam-war/effects';
import type { KeywordId } from '../formats/gundam-war/terms';
import type { Keyword, Payment, PriceChange, TextCost, Timing } from '../formats/gundam-war/text';
import type { Zone } from './board';
import type { Act } from './link';
import type { Reading, Squad, Standing, Survey } from './standing';

/** A card that has a special effect, and what is printed with it. */
export interface Bearer<K extends KeywordId = KeywordId> {
  self: Standing;
  keyword: Keyword & { keyword: K };
  survey: Survey;
}

interface Bestowal {
  on: Standing[];
  gain: Gain;
}

/** Something on a card that its player may play. */
export interface Text {
  timing: Timing;
  cost: TextCost;
  effects: Act[];
  if?: Condition | undefined;
  target?: Aim | undefined;
  /** Narrows the cards that `target` fits. */
  accepts?(target: Standing): boolean;
  payments?: Payment[];
  /** The once-a-turn play that it uses up. */
  allowance?: string;
  /** It applies with no cut, and needs there to be none. */
  atOnce?: true;
  /** Why it cannot be played now. */
  hindrance?: string | false;
}

/** The end of a turn has three moments, so that one effect can wait for another. */
export type Moment = 'damage-step' | 'turn-end' | 'after-effects' | 'last';

/** An automatic effect. Its targets are given, or its player may pick one. */
export interface Reaction {
  effects: Act[];
  targets?: Standing[];
  mayPick?: Aim;
  /** It is an Auto C. */
  cuttable?: true;
}

/** What a special effect has turned a card into. */
interface Form {
  name(face: Card): string;
  reading(face: Card): Partial<Reading>;
  lasts: 'turn' | 'lasting';
  /** How the table shows it: upside down, or under a coin of this name. */
  coin?: string;
}

/** Asked once for a squad in which every Unit has the effect. */
interface SquadHooks {
  bestows?(squad: Squad): Bestowal[];
  /** Why an enemy Unit may not sortie against it. */
  bars?(squad: Squad, unit: Standing): string | false;
  reacts?(squad: Squad, moment: Moment): Reaction[];
  strikesFirst?: true;
  /** What is left of its damage goes on to the Nation. */
  overruns?: true;
}

/** The questions that the rules put to special effects. Every answer is data; a string is a reason to refuse. */
export interface Special<K extends KeywordId = KeywordId> {
  name: string;
  /** In our own words, for a tooltip. */
  summary: string;
  /** Text that names one of these means this too. */
  countsAs?: KeywordId[];

  squad?: SquadHooks;
  bestows?(bearer: Bearer<K>): Bestowal[];
  form?: Form;

  text?(bearer: Bearer<K>): Text;
  /** Where the card must be for its text. On the Field, unless given. */
  playedFrom?: Zone[];

  /** The card may be played in any Free Timing, and uses no allowance. */
  anyTime?: true;
  /** The once-a-turn play that the card uses, in place of its type's. */
  allowance?: string;
  whyNotEnter?(bearer: Bearer<K>): string | false;
  /** Asked of each card that its player has already played this turn. */
  whyNotAfter?(earlier: Card, next: Reading): string | false;
  whyNotInDeck?(card: Card, others: Card[]): string | false;
  payments?(bearer: Bearer<K>): Payment[];
  /** Another way to pay for the card. */
  bargain?(bearer: Bearer<K>): { change: PriceChange; payments: Payment[] };
  /** How much more Total a card needs that takes this one as its target. */
  surcharge?(bearer: Bearer<K>, playing: Standing): number;
  entersRerolled?: true;

  /** Other cards that this may be set on. */
  hosts?(bearer: Bearer<K>): Standing[];
  /** Whether it can no longer stay on the card that it is set on. */
  isAdrift?(bearer: Bearer<K>): boolean;
  /** It leaves room for another Character, and then moves onto that one. */
  yieldsSeat?: true;
  whyNotCarry?(character: Standing): string | false;
  carriesAnyCrew?: true;
  ignoresCrew?: true;

  whyNotSortie?(attacking: boolean): string | false;
  whyNotBeside?(squadmates: Standing[]): string | false;

  /** Asked once for each player, whether or not a card with it is still there. */
  reacts?(survey: Survey, seat: Seat, moment: Moment): Reaction[];
}

/** Something that is counted for a player. */
export interface TallyRule {
  name: string;
  summary: string;
  lasts: 'turn' | 'lasting';
  /** A player who has this many at the end of a turn loses. */
  fatalAt?: number;
}
