import { Link } from 'wouter';
import type { GameId } from '#shared/protocol/games';
import { GAME_NAMES } from '../game-names';
import './new-table.css';

const FORMS = [
  { game: 'skirmish', href: '/new', kind: 'Battle' },
  { game: 'ms-war', href: '/new/cards', kind: 'Cards' },
] as const;

/** Leads from one game's form to another's. */
export function GameLinks({ current }: { current: GameId }) {
  return (
    <div className="row game-links">
      {FORMS.map(({ game, href, kind }) => (
        <Link key={game} className="button big" href={href} aria-current={game === current && 'page'}>
          <strong>{kind}</strong> {GAME_NAMES[game]}
        </Link>
      ))}
    </div>
  );
}
