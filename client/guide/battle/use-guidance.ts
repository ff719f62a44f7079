import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { useAdvice } from '../../battle/advice';
import { useMyPrompt } from '../../battle/presenter';
import { shownBattle, useBattle, useStage } from '../../battle/stage';
import type { Guidance } from '../lesson';
import type { Marks } from '../memory';
import type { Errand } from './errands';
import type { GuideWorker } from './worker';

const RETRY_MS = 3000;

const LOADING: Guidance<Errand> = { title: 'Guide', text: 'Loading the measuring tools…', lessons: [] };

/** The guide needs sight. It has a worker of its own, so that no other table pays for its code. */
function startWorker() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const guide = wrap<GuideWorker>(worker);
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return {
    ask: (...about: Parameters<GuideWorker>) => Promise.race([guide(...about), broken]),
    stop: () => worker.terminate(),
  };
}

/** Until a new answer comes, the last one's words stay, but nothing that it asked for. */
export function useGuidance(marks: Marks): Guidance<Errand> {
  // By then the browser has Rapier, and need not fetch it twice.
  const isReady = useAdvice(({ tools }) => tools === 'ready');
  const isAsked = useMyPrompt() !== null;
  // While others act, only a new turn is worth a second look.
  const occasion = useBattle((battle) => (isAsked || battle.result ? battle : battle.seat));
  const [answer, setAnswer] = useState({ guidance: LOADING, occasion: null as unknown, marks });
  const [failures, setFailures] = useState(0);
  const worker = useRef<ReturnType<typeof startWorker>>(null);

  useEffect(() => {
    if (isReady) worker.current = startWorker();
    return worker.current?.stop;
  }, [isReady, failures]);

  useEffect(() => {
    let isWanted = true;
    const battle = shownBattle();
    worker.current?.ask(isAsked ? battle : { ...battle, prompt: null }, useStage.getState().log, marks).then(
      (guidance) => isWanted && setAnswer({ guidance, occasion, marks }),
      () => setTimeout(() => isWanted && setFailures(failures + 1), RETRY_MS),
    );
    return () => void (isWanted = false);
  }, [isReady, isAsked, occasion, marks, failures]);

  const { title, text, lessons } = answer.guidance;
  return answer.occasion === occasion && answer.marks === marks ? answer.guidance : { title, text, lessons };
}
