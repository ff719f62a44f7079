import { useEffect, useState } from 'react';
import { useAdvice } from '../../battle/advice';
import { consult } from '../../battle/advisor/consult';
import { useMyPrompt } from '../../battle/presenter';
import { useBattle, useStage } from '../../battle/stage';
import type { Guidance } from '../lesson';
import type { Marks } from '../memory';
import type { Errand } from './errands';

const RETRY_MS = 3000;

const LOADING: Guidance<Errand> = { title: 'Guide', text: 'Loading the measuring tools…', lessons: [] };

/** It needs sight, so the advisor works it out. Until a new answer comes, the last one's words stay, but not its errand. */
export function useGuidance(marks: Marks): Guidance<Errand> {
  const isReady = useAdvice(({ tools }) => tools === 'ready');
  const isAsked = useMyPrompt() !== null;
  // While others act, only a new turn is worth a second look.
  const occasion = useBattle((battle) => (isAsked || battle.result ? battle : battle.seat));
  const [answer, setAnswer] = useState({ guidance: LOADING, occasion: null as unknown, marks });
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    if (!isReady) return undefined;
    let isWanted = true;
    consult()
      .guide(useStage.getState().log, marks, isAsked)
      .then(
        (guidance) => isWanted && setAnswer({ guidance, occasion, marks }),
        () => setTimeout(() => isWanted && setFailures(failures + 1), RETRY_MS),
      );
    return () => void (isWanted = false);
  }, [isReady, isAsked, occasion, marks, failures]);

  const { title, text, lessons } = answer.guidance;
  return answer.occasion === occasion && answer.marks === marks ? answer.guidance : { title, text, lessons };
}
