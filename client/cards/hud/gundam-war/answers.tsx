import { locate, nameOf } from '#shared/cards/board';
import { counted, listed } from '#shared/engine/words';
import { AREAS } from '#shared/formats/gundam-war/terms';
import type { Command } from '#shared/gundam-war/commands';
import type { WarPrompt } from '#shared/gundam-war/play';
import { answer } from '../../focus';
import { ListedAnswers, PickHint, usePicked } from '../answers';
import { KeyButton } from '../key-button';
import { MoveHint, Moves, useSelectedMoves } from '../moves';
import { Picking } from '../pick';
import type { Draft, DraftedView } from './drafting';
import { StopOffer } from './stop-offer';

export const AWAITED: Record<WarPrompt['kind'], string> = {
  'first-player': 'to choose who starts.',
  mulligan: 'to keep a hand, or take a mulligan.',
  disposition: 'to play cards.',
  priority: 'to use or pass a Free Timing.',
  'cut-in': 'to cut in, or pass.',
  'last-card': 'to decide on a play.',
  payment: 'to pay a cost.',
  target: 'to pick a target.',
  order: 'to put effects in order.',
  attack: 'to attack, or not.',
  defend: 'to defend, or not.',
  discard: 'to discard.',
  search: 'to search the Nation.',
  manual: 'to carry out a card’s text by hand.',
};

const VERBS: Partial<Record<WarPrompt['kind'], string>> = { discard: 'Discard', payment: 'Pay with', search: 'Take' };

interface AnswersProps {
  view: DraftedView;
  prompt: WarPrompt;
}

function Picks({ view, prompt }: AnswersProps) {
  const cards = usePicked(prompt);
  const { pick, question, kind } = prompt;
  if (!pick) return null;
  const isPiled =
    kind === 'search' || pick.among.some(({ id }) => ['junkyard', 'hangar'].includes(locate(view, id)?.zone ?? ''));
  const label = `${VERBS[kind] ?? 'Target'} ${listed(cards.map((copy) => nameOf(view, copy))) || 'nothing'}`;
  const confirmation = { label, forgoes: pick.least === 0 && cards.length === 0 };
  return (
    <>
      {!isPiled && <PickHint most={pick.most} picked={cards.length} />}
      <Picking {...{ question, pick, confirmation }} where={isPiled ? 'dialog' : 'table'} />
    </>
  );
}

/** Staying at home is not on the key that passes, which is likely to be pressed once too often. */
function Sortieing({ draft: { sortie, objection }, prompt }: { draft: Draft; prompt: WarPrompt }) {
  const isChoosing = useSelectedMoves().length > 0;
  const size = AREAS.flatMap((area) => sortie[area]).length;
  const send = (command: Command) => () => answer(command);
  return (
    <>
      <MoveHint />
      {isChoosing ? (
        <Moves />
      ) : (
        <>
          <output className={`small ${objection ? 'bad' : 'quiet'}`}>
            {objection ?? 'Press a glowing Unit, or drag it to its place in a squad. The head is on the left.'}
          </output>
          <KeyButton hotkey="N" onClick={send({ type: 'pass' })}>
            {prompt.moves[0]?.label}
          </KeyButton>
          <KeyButton
            hotkey="Space"
            className="main primary"
            disabled={size === 0 || objection !== undefined}
            onClick={send({ type: 'sortie', ...sortie })}
          >
            {prompt.kind === 'attack' ? 'Attack' : 'Defend'}
            {size > 0 && ` with ${counted(size, 'Unit')}`}
          </KeyButton>
        </>
      )}
    </>
  );
}

export function Answers({ view, prompt }: AnswersProps) {
  if (view.draft) return <Sortieing draft={view.draft} prompt={prompt} />;
  if (prompt.pick) return <Picks view={view} prompt={prompt} />;
  return (
    <>
      {prompt.kind === 'disposition' && <StopOffer view={view} seat={prompt.seat} />}
      <ListedAnswers prompt={prompt} />
    </>
  );
}
