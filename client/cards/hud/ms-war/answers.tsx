import { cardsIn, locate } from '#shared/cards/board';
import { unique } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import { ListedAnswers, PickHint, usePicked } from '../answers';
import { Mention } from '../mention';
import { Picking } from '../pick';
import { confirmationOf } from './confirmations';
import { useOutlook } from './use-outlook';

interface AnswersProps {
  view: DuelView;
  prompt: DuelPrompt;
}

export const AWAITED: Record<DuelPrompt['kind'], string> = {
  mulligan: 'to keep or redraw a hand.',
  'first-player': 'to choose who starts.',
  'material-down': 'to see to Materials.',
  'material-up': 'to see to Materials.',
  'material-take': 'to see to Materials.',
  attack: 'to attack, or not.',
  defend: 'to defend, or not.',
  strategy: 'to play cards.',
  priority: 'to use or pass priority.',
  target: 'to pick a target.',
  discard: 'to discard.',
  search: 'to search the Supply Base.',
  recycle: 'to put a card back, or not.',
  manual: 'to carry out a card’s text by hand.',
};

/** What the next step will offer, since that decides this one. */
function Takeable({ view, prompt }: AnswersProps) {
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

function Picks({ view, prompt }: AnswersProps) {
  const cards = usePicked(prompt);
  const { outlook } = useOutlook(view);
  const objection = outlook && isRefusal(outlook) ? outlook.refused : undefined;
  const { pick, question, kind } = prompt;
  if (!pick) return null;
  const zones = pick.among.map(({ id }) => locate(view, id)?.zone);
  const where =
    kind === 'search' || zones.includes('dry-dock') ? 'dialog' : zones.includes('factory') ? 'list' : 'table';
  return (
    <>
      {kind === 'material-up' && <Takeable view={view} prompt={prompt} />}
      {where === 'table' && kind !== 'material-up' && (
        <PickHint
          most={pick.most}
          picked={cards.length}
          more={kind === 'defend' ? ', in the order in which they will fight' : ''}
        />
      )}
      <Picking {...{ question, pick, where }} confirmation={{ ...confirmationOf(view, prompt, cards), objection }} />
    </>
  );
}

export function Answers({ view, prompt }: AnswersProps) {
  if (prompt.pick) return <Picks view={view} prompt={prompt} />;
  const wouldLose = prompt.kind === 'material-down' && cardsIn(view, prompt.seat, 'supply').length === 1;
  return <ListedAnswers prompt={prompt} isPerilous={wouldLose} />;
}
