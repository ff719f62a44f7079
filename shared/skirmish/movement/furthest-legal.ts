import { isRefusal, type Refusal } from '../../engine/refusal';

const STEP = 0.25;
const HALVINGS = 6;

/** The longest legal distance up to `most`. What is legal may have gaps, so it is searched from the far end. */
export function furthestLegal<T>(most: number, attempt: (inches: number) => T | Refusal): T | undefined {
  // Steps fall on quarter inches, as every allowance does.
  for (let [legal, illegal] = [most, most]; legal > 0; [legal, illegal] = [Math.ceil(legal / STEP - 1) * STEP, legal]) {
    let best = attempt(legal);
    if (isRefusal(best)) continue;
    for (let halving = 0; halving < HALVINGS && illegal > legal; halving++) {
      const middle = (legal + illegal) / 2;
      const further = attempt(middle);
      if (isRefusal(further)) illegal = middle;
      else [legal, best] = [middle, further];
    }
    return best;
  }
  return undefined;
}
