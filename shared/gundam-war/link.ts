import type { Copy, CopyId } from '../cards/copy';
import type { Seat } from '../engine/game';
import type { Aim, Condition, Subject } from '../formats/gundam-war/effects';
import type { Area, KeywordId } from '../formats/gundam-war/terms';
import type { HandEffect } from './commands';

/** An effect of the cards' vocabulary, or one that only the rules and the special effects use. */
export type Act =
  | HandEffect
  /** This card enters the Field, set on the target if there is one. */
  | { do: 'enter'; area?: Area; form?: KeywordId }
  /** This card takes the target's place. */
  | { do: 'swap'; on: Subject }
  /** Null puts it back as it is printed. */
  | { do: 'form'; on: Subject; form: KeywordId | null }
  /** A shield lessens the next damage from an effect, unless that pierces. */
  | { do: 'shield' | 'pierce'; on: Subject; amount: number }
  | { do: 'spare' | 'untarget' | 'strip' | 'abolish-destroyed'; on: Subject };

/** Effects on their way to happening. They outlive their card. */
export interface Link {
  kind: 'card' | 'text' | 'auto' | 'abolition';
  /** Who carries them out. */
  seat: Seat;
  /** Null for what no card does. */
  from: Copy | null;
  /** What the log calls it. */
  label: string;
  /** What "self" means, for as long as that card stays where it is. */
  self: CopyId | null;
  targets: CopyId[];
  effects: Act[];
  /** What its targets have to be. It fails if none is left. */
  aim?: Aim;
  /** Its player may pick no target, and so decline it. */
  optional?: true;
  if?: Condition;
  x?: number;
  /** After its effects, its player carries out its text. */
  manual?: true;
  resolving?: true;
}
