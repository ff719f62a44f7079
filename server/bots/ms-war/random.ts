import { locate } from '#shared/cards/board';
import { present } from '#shared/engine/present';
import { whyCannotDefend } from '#shared/ms-war/battle';
import type { Command } from '#shared/ms-war/commands';
import type { MsWarTypes } from '#shared/ms-war/game';
import type { DuelView } from '#shared/ms-war/view';
import type { Bot } from '../bot';
import { pickedAtRandom } from '../cards/picking';
import { oneOf } from '../luck';

function isLegalDefence(view: DuelView, cards: number[]): boolean {
  const laidAs = (id: number | undefined) => present(locate(view, id), 'a combatant').laid;
  return cards.length === 0 || !whyCannotDefend(view, laidAs(view.fight?.attacker), cards.map(laidAs));
}

export const random: Bot<MsWarTypes> = (view, luck): Command => {
  const { kind, moves, pick } = present(view.prompt, 'a prompt');
  if (!pick) return oneOf(luck, moves).command;
  const cards = pickedAtRandom(pick, luck);
  return { type: 'pick', cards: kind === 'defend' && !isLegalDefence(view, cards) ? [] : cards };
};
