import { lazy, Suspense, useCallback, useEffect, useState } from 'react';
import { Link } from 'wouter';
import type { BattleView } from '#shared/skirmish/prompts';
import { clearStage, setStage, useStage } from '../battle/stage';
import { BattleScreen } from '../hud/battle-screen';
import { api } from '../net/api';
import { ChosenLevel } from '../ui/chosen-level';
import { DeadEndPage } from '../ui/dead-end';
import { Failure, Loading } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { useOpenTable } from './use-open-table';

const BalanceDialog = lazy(() => import('../hangar/balance/balance-dialog'));

function Showcase({ name, view }: { name: string; view: BattleView }) {
  useEffect(() => {
    setStage(view, []);
    return clearStage;
  }, [view]);
  const ready = useStage(({ shown }) => shown !== null);
  const { open, busy, error } = useOpenTable();
  const [checking, setChecking] = useState(false);
  const seats = view.sides.map((_, seat) => (seat === 0 ? 'me' : 'computer'));
  const banner = (
    <section className="banner panel" aria-label="This scenario">
      <p>{view.terms.briefing}</p>
      <div className="row">
        <ChosenLevel />
        <button className="primary" disabled={busy} onClick={() => open({ scenario: name, seats })}>
          Play the computer
        </button>
        <Link className="button" href={`/new?scenario=${name}`}>
          Set up a table
        </Link>
        <Link className="button" href={`/editor?copy=${name}`}>
          Edit a copy
        </Link>
        <button onClick={() => setChecking(true)}>Balance check</button>
      </div>
      <Failure message={error} />
    </section>
  );
  return (
    <>
      {ready && <BattleScreen banner={banner} hasLog={false} />}
      <Suspense>
        {checking && (
          <BalanceDialog name={view.terms.name} subject={{ scenario: name }} onClose={() => setChecking(false)} />
        )}
      </Suspense>
    </>
  );
}

export default function Scenario({ name }: { name: string }) {
  const { value, error } = useLoaded(useCallback(() => api.scenario(name), [name]));
  if (value) return <Showcase name={name} view={value} />;
  if (!error) return <Loading what="the scenario" />;
  return <DeadEndPage what="scenario" message={error} wayOn="/" />;
}
