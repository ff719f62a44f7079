import { type ComponentType, lazy } from 'react';
import type { CardGameId } from '#shared/protocol/games';
import type { CardGame } from './game';

type Loader<T> = () => Promise<{ default: T }>;

/** A page for each card game, which loads that game alone. */
export function forEachCardGame<Props extends object>(
  loadPage: Loader<ComponentType<Props & { game: CardGame }>>,
): Record<CardGameId, ComponentType<Props>> {
  const pageFor = (loadGame: Loader<CardGame>) =>
    lazy(async () => {
      const [{ default: Page }, { default: game }] = await Promise.all([loadPage(), loadGame()]);
      return { default: (props: Props) => <Page {...props} game={game} /> };
    });
  return { 'ms-war': pageFor(() => import('./ms-war')), 'gundam-war': pageFor(() => import('./gundam-war')) };
}
