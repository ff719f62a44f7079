import type { Copy } from '#shared/cards/copy';
import type { CardPrompt } from '#shared/cards/prompts';
import { answer, type CardCommand, useCardFocus } from '../focus';
import { KeyButton } from './key-button';
import { MoveHint, Moves, useSelectedMoves } from './moves';

type Asked = CardPrompt<CardCommand & { until?: keyof typeof PASS_KEYS | undefined }>;

const PASS_KEYS = { something: 'U', 'turn-end': 'E' };

/** In the order in which they were picked. */
export function usePicked({ pick }: CardPrompt): Copy[] {
  const picked = useCardFocus((focus) => focus.picked);
  return picked.flatMap((id) => pick?.among.filter((copy) => copy.id === id) ?? []);
}

interface AnswersProps {
  prompt: Asked;
  /** The first answer would lose the game, so the last is the usual one, and the others have no key. */
  isPerilous?: boolean;
}

const Wording = ({ move: { label, detail } }: { move: Asked['moves'][number] }) => (
  <>
    <bdi>{label}</bdi>
    {detail && <span className="small detail">{detail}</span>}
  </>
);

/** The answers that need no card. The usual one comes last, so that it is always in the same place. */
function Plain({ prompt, isPerilous }: AnswersProps) {
  const moves = prompt.moves.filter(({ command }) => !('card' in command));
  const usual = moves.at(isPerilous ? -1 : 0);
  const others = moves.filter((move) => move !== usual);
  const keyFor = ({ until }: Asked['moves'][number]['command'], place: number) =>
    until ? PASS_KEYS[until] : others.length === 1 ? 'N' : place < 9 ? `${place + 1}` : undefined;
  return (
    <>
      {others.length > 0 && (
        <div className="scrolls stack tight answers">
          {others.map((move, place) => (
            <KeyButton
              key={place}
              hotkey={isPerilous ? undefined : keyFor(move.command, place)}
              onClick={() => answer(move.command)}
            >
              <Wording move={move} />
            </KeyButton>
          ))}
        </div>
      )}
      {usual && (
        <KeyButton hotkey="Space" className="main primary" onClick={() => answer(usual.command)}>
          <Wording move={usual} />
        </KeyButton>
      )}
    </>
  );
}

/** For a prompt that lists its answers: those of the selected card, or else those that need none. */
export function ListedAnswers(props: AnswersProps) {
  const isChoosing = useSelectedMoves().length > 0;
  return (
    <>
      <MoveHint />
      {isChoosing ? <Moves /> : <Plain {...props} />}
    </>
  );
}

export const PickHint = ({ most, picked, more = '' }: { most: number; picked: number; more?: string }) => (
  <p className="small quiet">
    Press {most > 1 ? `glowing cards${more}` : 'a glowing card'}.{picked > 0 && ' A second press unpicks it.'}
  </p>
);
