import { useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { GAME_IDS, GAME_NAMES, type GameId } from '#shared/protocol/games';
import { Page } from '../ui/page';
import Reader from './reader';
import { SearchField } from './search-field';

const gameNamed = (name: string | null): GameId => GAME_IDS.find((game) => game === name) ?? 'skirmish';

const addressOf = (game: GameId, query: string) =>
  `/rules?${new URLSearchParams({ game, ...(query && { q: query }) })}`;

export default function RulesPage() {
  const [asked] = useSearchParams();
  const game = gameNamed(asked.get('game'));
  const [query, setQuery] = useState(asked.get('q') ?? '');

  // The address follows the search, so that it can be sent to a friend.
  function search(typed: string) {
    setQuery(typed);
    history.replaceState(null, '', addressOf(game, typed));
  }

  return (
    <Page title="Rules">
      <div className="row">
        {GAME_IDS.map((each) => (
          <Link
            key={each}
            replace
            className="button big"
            href={addressOf(each, query)}
            aria-current={each === game && 'page'}
          >
            {GAME_NAMES[each]}
          </Link>
        ))}
      </div>
      <section className="rules-page stack" aria-labelledby="rules-of">
        <h2 id="rules-of" className="for-readers">
          {GAME_NAMES[game]}
        </h2>
        <SearchField query={query} onQuery={search} />
        <Reader key={game} game={game} query={query} onQuery={search} />
      </section>
    </Page>
  );
}
