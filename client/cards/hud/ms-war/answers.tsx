import { cardsIn, locate } from '#shared/cards/board';
import { unique } from '#shared/engine/collections';
import type { Command } from '#shared/ms-war/commands';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import { answer, useCardFocus } from '../../focus';
import { KeyButton } from '../key-button';
import { Mention } from '../mention';
import { MoveHint, Moves, useSelectedMoves } from '../moves';
import { Picking } from '../pick';
import { confirmationOf } from './confirmations';

interface AnswersProps {
  view: DuelView;
  prompt: DuelPrompt;
  /** Why the rules would refuse the cards that are picked. */
  objection: string | undefined;
}

/** What the next step will offer, since that decides this one. */
function Takeable({ view, prompt }: Omit<AnswersProps, 'objection'>) {
  const faceDown = cardsIn(view, prompt.seat, 'factory').filter((laid) => laid.faceDown);
  const faces = unique(faceDown.map(({ card }) => card)).flatMap(
    (card) => faceDown.find((laid) => laid.card === card) ?? [],
  );
  if (faces.length === 0) return null;
  return (
    <p className="small quiet">
      If you do, you may take one of:{' '}
      {faces.map((copy, place) => (
        <span key={copy.id}>
          {place > 0 && ', '}
          <Mention copy={copy} />
        </span>
      ))}
    </p>
  );
}

function Picks({ view, prompt, objection }: AnswersProps) {
  const picked = useCardFocus((focus) => focus.picked);
  const { pick, question, kind } = prompt;
  if (!pick) return null;
  const zones = pick.among.map(({ id }) => locate(view, id)?.zone);
  const where =
    kind === 'search' || zones.includes('dry-dock') ? 'dialog' : zones.includes('factory') ? 'list' : 'table';
  const cards = picked.flatMap((id) => pick.among.filter((copy) => copy.id === id));
  return (
    <>
      {kind === 'material-up' && <Takeable view={view} prompt={prompt} />}
      {where === 'table' && kind !== 'material-up' && (
        <p className="small quiet">
          Press {pick.most > 1 ? 'glowing cards' : 'a glowing card'}
          {pick.most > 1 && kind === 'defend' && ', in the order in which they will fight'}.
          {picked.length > 0 && ' A second press unpicks it.'}
        </p>
      )}
      <Picking {...{ question, pick, where }} confirmation={{ ...confirmationOf(view, prompt, cards), objection }} />
    </>
  );
}

const PASS_KEYS = { something: 'U', 'turn-end': 'E' };

const keyFor = (command: Command) => (command.type === 'pass' && command.until ? PASS_KEYS[command.until] : 'N');

/** The answers that need no card. The usual one comes last, so that it is always in the same place. */
function Plain({ view, prompt }: Omit<AnswersProps, 'objection'>) {
  const moves = prompt.moves.filter(({ command }) => !('card' in command));
  const wouldLose = prompt.kind === 'material-down' && cardsIn(view, prompt.seat, 'supply').length === 1;
  const usual = moves.at(wouldLose ? -1 : 0);
  return [...moves.filter((move) => move !== usual), ...(usual ? [usual] : [])].map((move) => (
    <KeyButton
      key={move.label}
      hotkey={move === usual ? 'Space' : wouldLose ? undefined : keyFor(move.command)}
      className={move === usual ? 'main primary' : undefined}
      onClick={() => answer(move.command)}
    >
      {move.label}
    </KeyButton>
  ));
}

export function Answers({ view, prompt, objection }: AnswersProps) {
  const isChoosing = useSelectedMoves().length > 0;
  if (prompt.pick) return <Picks view={view} prompt={prompt} objection={objection} />;
  return (
    <>
      <MoveHint />
      {isChoosing ? <Moves /> : <Plain view={view} prompt={prompt} />}
    </>
  );
}
