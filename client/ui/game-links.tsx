import { Link } from 'wouter';
import { GAME_IDS, GAME_NAMES, type GameId } from '#shared/protocol/games';
import './game-links.css';

interface GameLinksProps {
  pageOf(game: GameId): { href: string; kind: string };
  current: GameId;
}

/** Leads from one game's page to the same page of another's. */
export function GameLinks({ pageOf, current }: GameLinksProps) {
  return (
    <div className="row game-links">
      {GAME_IDS.map((game) => (
        <Link key={game} className="button big" href={pageOf(game).href} aria-current={game === current && 'page'}>
          <strong>{pageOf(game).kind}</strong> {GAME_NAMES[game]}
        </Link>
      ))}
    </div>
  );
}
