import type { CSSProperties } from 'react';
import { range, rankedBy } from '#shared/engine/collections';
import type { Mark, RollEvent } from '#shared/engine/events';

/** Which of the nine places on a face have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const SORTED: Mark[] = ['spare', 'miss', 'fail', 'plain', 'pass', 'block', 'hit', 'critical'];

function Face({ face }: { face: number }) {
  return (
    <svg viewBox="0 0 30 30" aria-hidden>
      {PIPS[face - 1]?.map((place) => (
        <circle key={place} cx={7.5 + (place % 3) * 7.5} cy={7.5 + Math.floor(place / 3) * 7.5} r={2.8} />
      ))}
    </svg>
  );
}

/** A cube with the rolled face to the front and the others round it, so that it tumbles and lands true. */
function Cube({ face }: { face: number }) {
  const [top = 1, side = 1] = [1, 2, 3].filter((other) => other !== face && other !== 7 - face);
  return (
    <span className="cube">
      {[face, 7 - face, top, 7 - top, side, 7 - side].map((shown) => (
        <Face key={shown} face={shown} />
      ))}
    </span>
  );
}

export function Dice({ roll, tumbling }: { roll: RollEvent; tumbling?: boolean }) {
  const dice = range(roll.faces.length).map((index) => ({
    index,
    face: roll.faces[index] ?? 1,
    mark: roll.marks[index] ?? 'plain',
    needs: roll.needs[index],
  }));
  return (
    <span className="dice">
      {rankedBy(dice, ({ mark }) => -SORTED.indexOf(mark)).map(({ index, face, mark, needs }) => (
        <span key={index} className="die" data-mark={mark} style={{ '--spin': index } as CSSProperties}>
          {tumbling ? <Cube face={face} /> : <Face face={face} />}
          <span className="for-readers">
            {face} {mark === 'plain' ? '' : mark},
          </span>
          {needs && <small aria-hidden>{needs > 6 ? '–' : `${needs}+`}</small>}
        </span>
      ))}
    </span>
  );
}

/** Dice that are kept, not rolled. */
export function Faces({ faces }: { faces: number[] }) {
  return (
    <span className="dice">
      {faces.map((face, index) => (
        <span key={index} className="die">
          <Face face={face} />
          <span className="for-readers">{face},</span>
        </span>
      ))}
    </span>
  );
}
