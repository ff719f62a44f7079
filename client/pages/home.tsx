import { Link } from 'wouter';
import { api } from '../net/api';
import { Page } from '../ui/page';
import { Failure, WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { useOpenTable } from './use-open-table';

export function Home() {
  const { open, busy, error } = useOpenTable();
  const menu = useLoaded(api.menu);
  return (
    <Page>
      <section className="hero">
        <div className="stack">
          <h1>Send a link. Take the field.</h1>
          <p>
            Mobile Suit Skirmish on a 3D table, with a referee that shows its working. No account, no install, and no
            game is ever lost.
          </p>
          <div className="row">
            <button
              className="primary"
              disabled={busy}
              onClick={() => open({ scenario: 'perevalka', seats: ['me', 'computer'] })}
            >
              Quick battle
            </button>
            <Link className="button" href="/new">
              New table
            </Link>
            <Link className="button" href="/tables">
              My tables
            </Link>
          </div>
          <Failure message={error} />
        </div>
      </section>
      <h2>Look over a scenario</h2>
      <WhenLoaded loaded={menu} what="the scenarios">
        {({ scenarios }) => (
          <div className="columns">
            {scenarios.map(({ id, name, briefing }) => (
              <Link key={id} className="card stack tight" href={`/scenarios/${id}`}>
                <strong>{name}</strong>
                <span className="quiet">{briefing}</span>
              </Link>
            ))}
          </div>
        )}
      </WhenLoaded>
    </Page>
  );
}
