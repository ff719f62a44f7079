import type { CardPrompt, PickCommand } from '#shared/cards/prompts';
import { present } from '#shared/engine/present';

/** Does as little as the rules allow: it picks the fewest cards, passes, keeps its hand, and says no. */
export function passive<Command extends { type: string }>(view: {
  prompt: CardPrompt<Command> | null;
}): Command | PickCommand {
  const { moves, pick } = present(view.prompt, 'a prompt');
  if (pick) return { type: 'pick', cards: pick.among.slice(0, pick.least).map(({ id }) => id) };
  const declines = (command: Command) =>
    command.type === 'pass' || ('option' in command && ['no', 'keep'].includes(`${command.option}`));
  return present(moves.find(({ command }) => declines(command)) ?? moves.at(-1), 'a move').command;
}
