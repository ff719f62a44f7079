import { Link } from 'wouter';
import type { GameId } from '#shared/protocol/games';
import { GAME_NAMES } from './game-names';
import './game-links.css';

interface GameLinksProps {
  pages: Record<GameId, { href: string; kind: string }>;
  current: GameId;
}

/** Leads from one game's page to the same page of another's. */
export function GameLinks({ pages, current }: GameLinksProps) {
  return (
    <div className="row game-links">
      {Object.entries(pages).map(([game, { href, kind }]) => (
        <Link key={game} className="button big" href={href} aria-current={game === current && 'page'}>
          <strong>{kind}</strong> {GAME_NAMES[game as GameId]}
        </Link>
      ))}
    </div>
  );
}
