import { type ReactNode, useEffect, useState } from 'react';
import { unique } from '#shared/engine/collections';
import type { Grant, Side } from '#shared/skirmish/battle';
import { counted } from '#shared/skirmish/figures';
import { pointsIn } from '#shared/skirmish/orders/command-points';
import { passLabel, PURPOSES } from '#shared/skirmish/placing/purposes';
import type { BattlePrompt, BattleView, DeployPrompt } from '#shared/skirmish/prompts';
import { grantInWords } from '#shared/skirmish/turn/grant-terms';
import { fieldedBy, findUnit, nameOf, sideOf } from '#shared/skirmish/units';
import { useAdvice } from '../battle/advice';
import { goOn, selectNext } from '../battle/intents';
import { decide } from '../battle/presenter';

interface Question {
  text: string;
  answers: ReactNode;
}

const NUMBER_KEYS = 9;

function EndTurn({ waiting }: { waiting: number }) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && setAsking(false);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const end = () => decide({ type: 'end-turn' });
  if (!asking) return <button onClick={waiting > 0 ? () => setAsking(true) : end}>End turn</button>;
  return (
    <>
      <button className="primary" onClick={end}>
        End it with {counted(waiting, 'unit')} unused
      </button>
      <button onClick={() => setAsking(false)}>Keep playing</button>
    </>
  );
}

const GoOn = ({ children }: { children: ReactNode }) => (
  <button className="primary" title="F" aria-keyshortcuts="f" onClick={goOn}>
    {children}
  </button>
);

/** Auto-deploy puts every unit on the table, so beside it is what it would rule out. */
function KeepBack({ battle }: { battle: BattleView }) {
  const holds = useAdvice((advice) => advice.holds) ?? [];
  const [open, setOpen] = useState(false);
  const units = unique(holds.map(({ command }) => command.unit));
  if (units.length === 0) return null;
  const ways = unique(
    holds.map(({ command }) => (command.aboard ? 'start aboard a carrier' : 'wait in reserve to Ambush')),
  );
  return (
    <>
      <button aria-expanded={open} onClick={() => setOpen(!open)}>
        Keep a unit back…
      </button>
      <p className="small quiet aside">
        {counted(units.length, 'unit')} could {ways.join(' or ')}. Auto-deploy puts all on the table.
      </p>
      {open &&
        holds.map(({ label, command }) => (
          <button key={`${command.unit} ${label}`} className="option" onClick={() => decide(command)}>
            {nameOf(battle, { id: command.unit })} <span className="small">{label}</span>
          </button>
        ))}
    </>
  );
}

function placing(battle: BattleView, prompt: DeployPrompt): Question {
  const { question, mayStay } = PURPOSES[prompt.purpose];
  const automatic = (label: string) => <button onClick={() => decide({ type: 'auto-deploy' })}>{label}</button>;
  if (prompt.purpose === 'deploy') {
    return {
      text: `Click in the lit zone to place a unit. ${prompt.units.length} to go.`,
      answers: (
        <>
          {automatic('Auto-deploy')}
          <KeepBack battle={battle} />
        </>
      ),
    };
  }
  return {
    text: question,
    answers: (
      <>
        {!mayStay && automatic('Place it for me')}
        {prompt.mayPass && <GoOn>{passLabel(prompt)}</GoOn>}
      </>
    ),
  };
}

const HOW_TO_TAKE: Record<Grant['allows'], string> = {
  shoot: 'Aim at an enemy, and fire.',
  boost: 'Click the table, then confirm.',
  fast: 'Act with it as usual.',
};

const granted = (battle: BattleView, grant: Grant): Question => ({
  text: `${grant.source} gives ${nameOf(battle, { id: grant.unit })} ${grantInWords(battle, grant)}. ${grant.target ? 'Fire, or decline.' : HOW_TO_TAKE[grant.allows]}`,
  answers: (
    <button title="F" aria-keyshortcuts="f" onClick={goOn}>
      Decline
    </button>
  ),
});

function purses(side: Side): string {
  const groups = side.groupPoints
    .filter(({ points }) => points > 0)
    .map(({ group }) => `${group} has ${pointsIn(side, group)}`);
  return counted(pointsIn(side), 'Command Point') + (groups.length > 0 ? ` (${groups.join(', ')})` : '');
}

/** What a prompt asks of this player, and the buttons that answer it. */
export function asking(battle: BattleView, prompt: BattlePrompt): Question {
  switch (prompt.kind) {
    case 'choice':
      return {
        text: prompt.question,
        answers: prompt.options.map(({ id, label, detail }, index) => (
          <button
            key={id}
            className={`option ${index === 0 ? 'primary' : ''}`}
            aria-keyshortcuts={index < NUMBER_KEYS ? `${index + 1}` : undefined}
            onClick={() => decide({ type: 'choose', option: id })}
          >
            <span>
              {index < NUMBER_KEYS && <kbd aria-hidden>{index + 1}</kbd>} {label}
            </span>
            {detail && <span className="small">{detail}</span>}
          </button>
        )),
      };
    case 'deploy':
      return placing(battle, prompt);
    case 'drift':
      return {
        text:
          prompt.units.length > 0
            ? `${counted(prompt.units.length, 'aircraft', 'aircraft')} must Drift. Click in the lit band.`
            : 'Hovering units may Drift, or stay.',
        answers: (
          <GoOn>
            {prompt.units.length === 0
              ? 'Stay hovering'
              : prompt.units.length === 1
                ? 'Fly straight on'
                : 'All fly straight on'}
          </GoOn>
        ),
      };
    case 'orders':
      return {
        text: `Give Orders, or save your ${purses(sideOf(battle, prompt.seat))}.`,
        answers: <GoOn>Go on to units</GoOn>,
      };
    case 'act': {
      const { active, grant } = battle;
      if (grant) return granted(battle, grant);
      const left = findUnit(battle, active)?.turn.actionsLeft;
      const waiting = fieldedBy(battle, prompt.seat).filter(
        ({ id, turn }) => turn.actionsLeft > 0 && id !== active,
      ).length;
      return {
        text: active
          ? `${nameOf(battle, { id: active })} has ${left === 1 ? 'one Fast action' : `${left} Fast actions`} left.`
          : `${counted(waiting, 'unit')} to act.`,
        answers: (
          <>
            {active ? (
              <button onClick={() => decide({ type: 'idle', unit: active })}>
                {left === 1 ? 'Finish unit' : 'Idle for one action'}
              </button>
            ) : (
              <button onClick={selectNext}>Next unit</button>
            )}
            <EndTurn waiting={waiting} />
          </>
        ),
      };
    }
  }
}
