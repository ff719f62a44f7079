import { present } from '#shared/engine/present';
import type { MsWarTypes } from '#shared/ms-war/game';
import type { Bot } from '../bot';

/** Does as little as the rules allow: it picks the fewest cards, passes, and says no. */
export const passive: Bot<MsWarTypes> = (view) => {
  const { moves, pick } = present(view.prompt, 'a prompt');
  if (pick) return { type: 'pick', cards: pick.among.slice(0, pick.least).map(({ id }) => id) };
  return present(moves.find(({ command }) => command.type === 'pass') ?? moves.at(-1), 'a move').command;
};
