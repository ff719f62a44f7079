import { Link } from 'wouter';
import { GAME_IDS, GAME_NAMES, type GameId } from '#shared/protocol/games';

interface GameLinksProps {
  /** Undefined for a game that has no such page. */
  pageOf(game: GameId): { href: string; kind: string } | undefined;
  current: GameId;
}

/** Leads from one game's page to the same page of another's. */
export function GameLinks({ pageOf, current }: GameLinksProps) {
  return (
    <div className="row">
      {GAME_IDS.map((game) => {
        const page = pageOf(game);
        return (
          page && (
            <Link key={game} className="button big" href={page.href} aria-current={game === current && 'page'}>
              <strong>{page.kind}</strong> {GAME_NAMES[game]}
            </Link>
          )
        );
      })}
    </div>
  );
}
