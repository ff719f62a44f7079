import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { CopyId } from '#shared/cards/copy';
import { answer, type CardMove, deselect, movesOf, useCardFocus, whyBarred } from '../focus';
import { useCardIndex } from './card-index';
import { KeyButton } from './key-button';
import { pointingAt } from './pointing';
import { Stepper } from './stepper';

export function useSelectedMoves() {
  return useCardFocus(
    useShallow((focus) =>
      movesOf(focus.selected, focus).filter(({ command }) => focus.aimed === null || command.target === focus.aimed),
    ),
  );
}

/** A card has a move for each X that it can pay, and only those of one X are listed. */
function useX(all: CardMove[]) {
  const [wanted, setWanted] = useState<{ card: CopyId | undefined; x: number }>();
  const card = all[0]?.command.card;
  const xs = all.flatMap(({ command }) => command.x ?? []);
  const [least, most] = [Math.min(...xs), Math.max(...xs)];
  const isSpent = useCardFocus(({ question }) => card !== undefined && question?.spendsX?.(card));
  const usual = isSpent ? 1 : most;
  const value = Math.max(least, Math.min(wanted && wanted.card === card ? wanted.x : usual, most));
  return {
    moves: all.filter(({ command }) => (command.x ?? value) === value),
    stepping: least < most && { least, most, value, onChange: (x: number) => setWanted({ card, x }) },
  };
}

/** All that the selected card can do. */
export function Moves() {
  const { copyOf, summaryOf } = useCardIndex();
  const { moves, stepping } = useX(useSelectedMoves());
  return (
    <>
      {stepping && (
        <div className="row">
          <strong className="grow">Choose X</strong>
          <Stepper label="X" {...stepping} />
        </div>
      )}
      <div className="scrolls stack tight answers">
        {moves.map(({ command, label }, place) => {
          const target = copyOf(command.target ?? null);
          return (
            <KeyButton
              key={place}
              hotkey={place < 9 ? `${place + 1}` : undefined}
              className={moves.length === 1 ? 'primary' : undefined}
              onClick={() => answer(command)}
              {...pointingAt(target)}
            >
              <bdi>{label}</bdi>
              {target && <span className="small detail">{summaryOf(target)}</span>}
            </KeyButton>
          );
        })}
      </div>
      <KeyButton hotkey="Escape" onClick={deselect}>
        Cancel
      </KeyButton>
    </>
  );
}

/** What to do next with the selected card, or why there is nothing. */
export function MoveHint() {
  const { copyOf, nameOf } = useCardIndex();
  const copy = copyOf(useCardFocus(({ selected }) => selected));
  const why = useCardFocus((focus) => whyBarred(focus.selected, focus));
  const moves = useSelectedMoves();
  const isAimed = useCardFocus(({ aimed }) => aimed !== null);
  const isAiming = !isAimed && moves.some(({ command }) => command.target !== undefined);
  const choosing = moves.length === 1 ? 'Press it again, or the button.' : 'Choose what it does.';
  const hint = why ?? (moves.length > 0 && (isAiming ? 'Press a glowing target, or choose here.' : choosing));
  return (
    <output className="warning">
      {copy && hint && (
        <>
          <bdi>{nameOf(copy)}</bdi>: {hint}
        </>
      )}
    </output>
  );
}
