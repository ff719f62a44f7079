import { Link } from 'wouter';
import { CARD_GAME_IDS, GAME_NAMES } from '#shared/protocol/games';
import { Failure } from '../../ui/states';
import { useOpenTable } from '../use-open-table';

const FAN = [
  { turn: -20, side: 1 },
  { turn: 0, side: 2 },
  { turn: 20, side: 0 },
];

function Fan() {
  return (
    <svg className="fan" viewBox="-75 -4 150 104" aria-hidden>
      {FAN.map(({ turn, side }) => (
        <g key={side} data-side={side} transform={`rotate(${turn} 0 120)`}>
          <rect x={-29} width={58} height={82} rx={5} fill="var(--ground)" stroke="var(--side)" />
          <path d="M-23 14h46v34h-46z" fill="var(--side)" opacity={0.2} />
          <path d="M0 29l-15-10 10 13h-4v7l9 6 9-6v-7h-4l10-13z" fill="var(--side)" />
          <path d="M-23 8h28M-23 57h46M-23 64h46M-23 71h30" stroke="var(--line)" strokeWidth={3} />
        </g>
      ))}
    </svg>
  );
}

/** The card table, on the home page. */
export function CardTableOffer() {
  const { open, openGuided, busy, error } = useOpenTable();
  return (
    <section className="card row card-offer">
      <Fan />
      <div className="grow stack tight">
        <h2>Or deal the cards</h2>
        <p className="quiet">
          M.S. War and Gundam War on a 3D card table, with the rules enforced. Play a stock deck, or import your own
          cards.
        </p>
        <Failure message={error} />
      </div>
      <div className="stack">
        {CARD_GAME_IDS.map((game) => (
          <div key={game} className="row" role="group" aria-label={GAME_NAMES[game]}>
            <button
              className="primary big grow"
              disabled={busy}
              onClick={() => open({ game, seats: ['me', 'computer'] })}
            >
              Quick {GAME_NAMES[game]}
            </button>
            <button className="big" disabled={busy} onClick={() => openGuided({ game, seats: ['me', 'computer'] })}>
              Guided first turn
            </button>
            <Link className="button big" href={`/new/${game}`}>
              New card table
            </Link>
            <Link className="button big" href={`/hangar/${game}`}>
              Decks
            </Link>
          </div>
        ))}
      </div>
    </section>
  );
}
