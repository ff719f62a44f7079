/** What each part of the card editor works on. */
export interface CardEditing<Card> {
  card: Card;
  /** Undefined takes a field away. Edits in a row with the same `merge` are one step to undo. */
  edit(changes: Partial<Card>, merge?: string): void;
}
