import { createContext, use, type ReactNode } from 'react';
import type { Copy, CopyId } from '#shared/cards/copy';
import { present } from '#shared/engine/present';

/** How the panels, which know no game, look up a card. */
export interface CardIndex {
  copyOf(id: CopyId | null): Copy | undefined;
  nameOf(copy: Copy): string;
  /** Its figures and its state, in a few words. */
  summaryOf(copy: Copy): string;
  /** As wide as its parent. */
  faceOf(copy: Copy): ReactNode;
  /** What its face leaves out: its state, and what its keywords mean. */
  notesOn(copy: Copy): { term: string; means: string }[];
  /** Its owner may look, but it lies face down. */
  isFaceDown(id: CopyId): boolean;
}

export const CardIndexContext = createContext<CardIndex | null>(null);

export const useCardIndex = (): CardIndex => present(use(CardIndexContext), 'the index of cards');
