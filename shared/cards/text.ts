/** A paragraph of a card's text. */
export interface Paragraph {
  /** When it applies, such as "Battle Scars". Null if that needs no saying. */
  heading: string | null;
  text: string;
}

export const sentence = (clause: string): string =>
  `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${clause.endsWith('.') ? '' : '.'}`;
