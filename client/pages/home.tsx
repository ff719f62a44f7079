import { Link } from 'wouter';
import { api } from '../net/api';
import { Page } from '../ui/page';
import { Failure, WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { BattlefieldPlan } from './battlefield-plan';
import { CardTableOffer } from './cards/offer';
import { factsOf, GUIDED_BATTLE, QUICK_BATTLE, scenarioGroups } from './scenario-groups';
import { useOpenTable } from './use-open-table';

export function Home() {
  const { open, openGuided, busy, error } = useOpenTable();
  const menu = useLoaded(api.menu);
  return (
    <Page>
      <section className="hero">
        <div className="stack">
          <h1>
            Send a link. <br />
            Take the field.
          </h1>
          <p>
            Mobile Suit Skirmish on a 3D table, with a referee that shows its working. No account, no install, and no
            game is ever lost.
          </p>
          <div className="row">
            <button className="primary" disabled={busy} onClick={() => open(QUICK_BATTLE)}>
              Quick battle
            </button>
            <button disabled={busy} onClick={() => openGuided(GUIDED_BATTLE)}>
              Guided first battle
            </button>
            <Link className="button" href="/new">
              New table
            </Link>
          </div>
          <span className="quiet">New to the game? The guide takes ten minutes.</span>
          <Failure message={error} />
        </div>
      </section>
      <section className="card row">
        <div className="grow stack tight">
          <h2>Fight a campaign</h2>
          <p className="quiet">
            Move Teams across a staff map for weeks, fight each battle on the table, and keep the scars.
          </p>
        </div>
        <button
          className="primary big"
          disabled={busy}
          onClick={() => open({ game: 'campaign', seats: ['me', 'computer'] })}
        >
          Quick campaign
        </button>
        <Link className="button big" href="/new/campaign">
          New campaign
        </Link>
      </section>
      <CardTableOffer />
      <section className="card row">
        <div className="grow stack tight">
          <h2>Build your own battlefield</h2>
          <p className="quiet">
            Generate a table in a minute, or lay every piece yourself and drop in your own 3D models.
          </p>
        </div>
        <Link className="button big" href="/editor">
          Open the editor
        </Link>
      </section>
      <h2>Look over a scenario</h2>
      <WhenLoaded loaded={menu} what="the scenarios">
        {(loaded) =>
          scenarioGroups(loaded).map(({ heading, scenarios }) => (
            <section key={heading} className="stack">
              <h3>{heading}</h3>
              <div className="gallery">
                {scenarios.map((scenario) => (
                  <Link key={scenario.id} className="card stack tight" href={`/scenarios/${scenario.id}`}>
                    <BattlefieldPlan plan={scenario.plan} />
                    <strong>{scenario.name}</strong>
                    <span className="small">{factsOf(scenario)}</span>
                    <span className="quiet small excerpt">{scenario.briefing}</span>
                  </Link>
                ))}
              </div>
            </section>
          ))
        }
      </WhenLoaded>
    </Page>
  );
}
