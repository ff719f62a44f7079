import type { ComponentType } from 'react';
import type { CardKit } from './browser/card-browser';
import type { Facet } from './browser/finding';
import type { CardEditing } from './list/card-editing';

/** A game's part in the deck builder and the card editor. */
export interface BenchKit<Card> extends CardKit<Card> {
  /** The parts of a deck, in order, and the one that a card is in. */
  headings: string[];
  headingOf(card: Card): string;
  mostCopiesOf(card: Card): number;
  openingHand: number;
  /** 0 for a game that has none. */
  sideboardSize: number;
  newCard: Card;
  /** What is left to do in a card list. */
  lacks: Facet<Card>;
  /** Its figures and keywords. */
  PrintedFields: ComponentType<CardEditing<Card>>;
  /** What the table enforces of its text. */
  AbilityFields: ComponentType<CardEditing<Card>>;
  /** Any fields of its own that say how it looks. */
  LookFields?: ComponentType<CardEditing<Card>>;
  /** A field beside each card of a list, for what its file left out. */
  rowField?: { Field: ComponentType<CardEditing<Card> & { tabIndex: number }>; hint: string };
}
