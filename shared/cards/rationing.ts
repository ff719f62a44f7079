import { type Refusal, refuse } from '../engine/refusal';

/** Texts, targets and ways to pay multiply, so a table of odd cards could offer a hundred thousand. */
const MOST_PLAYS = 2000;

const TOO_MANY = refuse(`Over ${MOST_PLAYS} other plays come before it, and no more can be offered at once.`);

/** Asked about so many more plays for one prompt, it refuses them if the prompt is already full. */
export type Ration = (plays: number) => Refusal | undefined;

export function rationOfPlays(): Ration {
  let given = 0;
  return (plays) => {
    if (given > MOST_PLAYS) return TOO_MANY;
    given += plays;
    return undefined;
  };
}
