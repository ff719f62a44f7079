import { useShallow } from 'zustand/react/shallow';
import { answer, deselect, movesOf, useCardFocus, whyBarred } from '../focus';
import { useCardIndex } from './card-index';
import { KeyButton } from './key-button';
import { pointingAt } from './pointing';

export function useSelectedMoves() {
  return useCardFocus(
    useShallow((focus) =>
      movesOf(focus.selected, focus).filter(({ command }) => focus.aimed === null || command.target === focus.aimed),
    ),
  );
}

/** All that the selected card can do. */
export function Moves() {
  const { copyOf, summaryOf } = useCardIndex();
  const moves = useSelectedMoves();
  return (
    <>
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
  const isAiming = moves.some(({ command }) => command.target !== undefined);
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
