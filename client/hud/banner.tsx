import { useEffect, useState, type ReactNode } from 'react';
import { counted } from '#shared/skirmish/figures';
import type { BattlePrompt, BattleView } from '#shared/skirmish/prompts';
import { fieldedBy, nameOf, sideOf } from '#shared/skirmish/units';
import { director } from '../battle/director';
import { selectNext } from '../battle/intents';
import { isAskedOfMe } from '../battle/motions';
import { decide, isMySeat, useMyPrompt, useSession } from '../battle/session';
import { useStage, useWholeBattle } from '../battle/stage';
import { ONE_CLICK } from '../ui/one-click';
import { SideMark } from '../ui/side-mark';
import { RematchButton, ReviewLinks, Verdict } from './dialogs/result';
import { ProposalAnswers, ProposalWords } from './proposal';

const WAITING_FOR = { deploy: 'to deploy a unit', orders: 'to give Orders', act: 'to act', choice: 'to choose' };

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

function asking(battle: BattleView, prompt: BattlePrompt): { text: string; answers: ReactNode } {
  switch (prompt.kind) {
    case 'choice':
      return {
        text: prompt.question,
        answers: prompt.options.map(({ id, label, detail }, index) => (
          <button
            key={id}
            className={`option ${index === 0 ? 'primary' : ''}`}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => decide({ type: 'choose', option: id })}
          >
            <span>
              <kbd aria-hidden>{index + 1}</kbd> {label}
            </span>
            {detail && <span className="small">{detail}</span>}
          </button>
        )),
      };
    case 'deploy':
      return {
        text: `Click in the lit zone to place a unit. ${prompt.units.length} to go.`,
        answers: <button onClick={() => decide({ type: 'auto-deploy' })}>Auto-deploy</button>,
      };
    case 'orders':
      return {
        text: `Give Orders, or save your ${counted(sideOf(battle, prompt.seat).commandPoints, 'Command Point')}.`,
        answers: (
          <button className="primary" onClick={() => decide({ type: 'end-orders' })}>
            Go on to units
          </button>
        ),
      };
    case 'act': {
      const { active } = battle;
      const waiting = fieldedBy(battle, prompt.seat).filter(
        ({ id, turn }) => turn.actionsLeft > 0 && id !== active,
      ).length;
      return {
        text: active
          ? `${nameOf(battle, { id: active })} has one Fast action left.`
          : `${counted(waiting, 'unit')} to act.`,
        answers: (
          <>
            {active ? (
              <button onClick={() => decide({ type: 'idle', unit: active })}>Finish unit</button>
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

function useHeadline(): { seat: number | null; words: ReactNode; answers?: ReactNode } {
  const battle = useWholeBattle();
  const mine = useMyPrompt();
  const behind = useStage((stage) => stage.behind);
  const table = useSession((session) => session.table);
  const lost = useSession((session) => session.lost);
  const proposal = useSession((session) => session.proposal);
  const { prompt, result } = battle;
  const playerAt = (seat: number) => <bdi>{table?.seats[seat]?.name}</bdi>;

  if (lost)
    return { seat: null, words: <strong className="bad">Connection lost. Reconnecting; nothing is lost.</strong> };
  if (behind) {
    const words = isMySeat(battle.seat) ? 'Playing it out…' : <>{playerAt(battle.seat)}’s turn is playing out.</>;
    return { seat: battle.seat, words, answers: <button onClick={director.skip}>Skip</button> };
  }
  if (result || !prompt)
    return {
      seat: result?.winners[0] ?? null,
      words: <Verdict />,
      answers: (
        <>
          <RematchButton />
          <ReviewLinks />
        </>
      ),
    };
  if (proposal)
    return {
      seat: proposal.seat,
      words: <ProposalWords proposal={proposal} />,
      answers: <ProposalAnswers proposal={proposal} />,
    };
  const { seat } = prompt;
  if (!mine) {
    const holder = table?.seats[seat];
    const about = prompt.kind === 'choice' && prompt.topic !== 'first-turn' ? ` ${prompt.question}` : '';
    if (!holder?.name) return { seat, words: 'Waiting for a friend to take the open seat.' };
    return {
      seat,
      words: (
        <>
          Waiting for {playerAt(seat)}
          {holder.connected ? '' : ', who is away,'} {WAITING_FOR[prompt.kind]}.{about}
        </>
      ),
    };
  }
  const { text, answers } = asking(battle, mine);
  const hotSeat = table?.seats.some((each, other) => each.mine && other !== seat);
  return {
    seat,
    answers,
    words: (
      <>
        <strong>{hotSeat ? battle.terms.forces[seat]?.name : 'Your decision'}:</strong> {text}
      </>
    ),
  };
}

/** Always says whose decision it is, and what it is. */
export function Banner() {
  const { seat, words, answers } = useHeadline();
  const promptId = useSession((session) => session.promptId);
  const awaiting = useSession((session) => session.awaiting);
  const asked = useSession(isAskedOfMe);
  return (
    <section
      className="banner panel"
      aria-label="Decision"
      data-side={seat}
      data-mine={useMyPrompt() !== null || asked}
    >
      <output>
        <SideMark seat={seat} /> {words}
      </output>
      <fieldset key={promptId} className="row" disabled={awaiting} {...ONE_CLICK}>
        {answers}
      </fieldset>
    </section>
  );
}
