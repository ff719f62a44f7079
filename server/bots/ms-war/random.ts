import { locate } from '#shared/cards/board';
import { range } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import { whyCannotDefend } from '#shared/ms-war/battle';
import type { Command } from '#shared/ms-war/commands';
import type { MsWarTypes } from '#shared/ms-war/game';
import type { DuelView } from '#shared/ms-war/view';
import type { Bot } from '../bot';
import { oneOf } from '../luck';

function isLegalDefence(view: DuelView, cards: number[]): boolean {
  const laidAs = (id: number | undefined) => present(locate(view, id), 'a combatant').laid;
  return cards.length === 0 || !whyCannotDefend(view, laidAs(view.fight?.attacker), cards.map(laidAs));
}

export const random: Bot<MsWarTypes> = (view, luck): Command => {
  const { kind, moves, pick } = present(view.prompt, 'a prompt');
  if (!pick) return oneOf(luck, moves).command;
  const left = pick.among.map(({ id }) => id);
  const count = pick.least + Math.floor(luck() * (pick.most - pick.least + 1));
  const cards = range(count).flatMap(() => left.splice(Math.floor(luck() * left.length), 1));
  return { type: 'pick', cards: kind === 'defend' && !isLegalDefence(view, cards) ? [] : cards };
};
