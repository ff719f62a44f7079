import { useState, type FormEvent, type ReactNode } from 'react';
import { MOST_BALANCE_GAMES } from '#shared/protocol/balance';
import { USUAL_LEVEL } from '#shared/protocol/levels';
import type { BalanceRequest } from '#shared/protocol/requests';
import { NumberField } from '../../ui/fields';
import { LevelPick } from '../../ui/level-pick';
import { Failure } from '../../ui/states';
import { Findings } from './findings';
import { useBalanceCheck } from './use-balance-check';

const USUAL_GAMES = 40;

interface CheckFormProps {
  about: string;
  /** Null while there is nothing that can be played. */
  contest: Pick<BalanceRequest, 'scenario' | 'armies'> | null;
  objection?: ReactNode;
  /** The fields that choose the contest. */
  children?: ReactNode;
}

export function CheckForm({ about, contest, objection, children }: CheckFormProps) {
  const [games, setGames] = useState(USUAL_GAMES);
  const [level, setLevel] = useState(USUAL_LEVEL);
  const { start, stop, forget, running, error, progress } = useBalanceCheck();

  function submit(event: FormEvent) {
    event.preventDefault();
    if (contest) start({ ...contest, games, level });
  }

  return (
    <form className="stack" onSubmit={submit} onChange={forget}>
      <p className="quiet">{about}</p>
      <fieldset className="balance-fields" disabled={running}>
        {children}
        <NumberField label="Games" range={[1, MOST_BALANCE_GAMES]} value={games} onChange={setGames} />
        <LevelPick label="Level of play" level={level} onChange={setLevel} />
      </fieldset>
      {objection}
      <div className="row">
        <button className="primary" disabled={running || !contest}>
          Run the check
        </button>
        <button type="button" disabled={!running} onClick={stop}>
          Stop
        </button>
        <span className="grow small quiet">
          {level === 'hard' && 'Hard takes several times as long. '}Closing this stops the check.
        </span>
      </div>
      <Failure message={error} />
      {progress && <Findings {...progress} running={running} />}
    </form>
  );
}
