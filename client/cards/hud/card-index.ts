import { createContext, use } from 'react';
import { locate, type Printed, sideOf } from '#shared/cards/board';
import type { Copy, CopyId } from '#shared/cards/copy';
import type { CardView } from '#shared/cards/view';
import { present } from '#shared/engine/present';
import type { Face } from '../faces/face';
import { MANUAL, type Note } from '../faces/notes';

/** How the panels, which know no game, look up a card. */
export interface CardIndex {
  copyOf(id: CopyId | null): Copy | undefined;
  nameOf(copy: Copy): string;
  /** Its figures and its state, in a few words. */
  summaryOf(copy: Copy): string;
  /** Null for a card that is hidden. */
  faceOf(copy: Copy): Face | null;
  /** What its player carries out by hand. */
  textOf(copy: Copy): string | undefined;
  /** What its face leaves out: its state, and what its keywords mean. */
  notesOn(copy: Copy): Note[];
  /** Its owner may look, but it lies face down. */
  isFaceDown(id: CopyId): boolean;
}

/** What only its game can say of a card whose face is known. */
interface Lookup<Card> {
  faceOf(card: Card): Face;
  /** Whatever is false is left out. */
  summaryOf(card: Card, copy: Copy): (string | false | null | undefined)[];
  notesOn(card: Card, copy: Copy): Note[];
}

export function indexWith<Card extends Printed & { text?: string | undefined }>(
  view: CardView & { sides: { cards: Record<string, Card> }[] },
  { faceOf, summaryOf, notesOn }: Lookup<NoInfer<Card>>,
): CardIndex {
  const ifKnown =
    <T>(read: (card: Card, copy: Copy) => T, otherwise: T) =>
    (copy: Copy): T => {
      const card =
        copy.card === null ? undefined : sideOf<{ cards: Record<string, Card> }>(view, copy.seat).cards[copy.card];
      return card ? read(card, copy) : otherwise;
    };
  return {
    copyOf: (id) => view.prompt?.pick?.among.find((copy) => copy.id === id) ?? locate(view, id)?.laid,
    nameOf: ifKnown(({ name }) => name, 'A face-down card'),
    summaryOf: ifKnown((card, copy) => summaryOf(card, copy).filter(Boolean).join(', '), ''),
    faceOf: ifKnown<Face | null>((card) => faceOf(card), null),
    textOf: ifKnown(({ text }) => text, undefined),
    notesOn: ifKnown((card, copy) => [...notesOn(card, copy), ...(card.manual ? [MANUAL] : [])], []),
    isFaceDown: (id) => 'faceDown' in (locate(view, id)?.laid ?? {}),
  };
}

export const CardIndexContext = createContext<CardIndex | null>(null);

export const useCardIndex = (): CardIndex => present(use(CardIndexContext), 'the index of cards');
