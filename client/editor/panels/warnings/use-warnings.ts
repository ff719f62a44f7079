import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import type { Warning } from '#shared/skirmish/survey/warnings';
import { useHangar } from '../../../hangar/state';
import type { Survey } from './worker';

const PAUSE_MS = 350;

export interface Findings {
  warnings: Warning[];
  /** False while they are of an earlier state of the scenario. */
  isCurrent: boolean;
  failed: boolean;
}

function startSurveyor() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  broken.catch(() => undefined);
  const remote = wrap<Survey>(worker);
  let queue: Promise<unknown> = Promise.resolve();
  return {
    stop: () => worker.terminate(),
    /** One at a time, leaving out any that is no longer wanted when its turn comes. */
    survey(scenario: ScenarioWithMap, isWanted: () => boolean): Promise<Warning[]> {
      const answer = queue.then(() =>
        isWanted() ? Promise.race([remote(scenario, useHangar.getState().stock), broken]) : [],
      );
      queue = answer.catch(() => undefined);
      return answer;
    },
  };
}

/** Surveys the scenario in a worker whenever the editing pauses. */
export function useWarnings(scenario: ScenarioWithMap): Findings {
  const surveyor = useRef<ReturnType<typeof startSurveyor>>(undefined);
  const [found, setFound] = useState<{ of: ScenarioWithMap; warnings: Warning[] | null }>();

  useEffect(() => {
    function stop() {
      surveyor.current?.stop();
      surveyor.current = undefined;
    }
    return stop;
  }, []);

  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const asked = (surveyor.current ??= startSurveyor());
      const warnings = await asked.survey(scenario, () => isWanted).catch(() => null);
      if (!isWanted) return;
      setFound({ of: scenario, warnings });
      if (warnings) return;
      // The next edit tries with a fresh worker.
      asked.stop();
      surveyor.current = undefined;
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [scenario]);

  return { warnings: found?.warnings ?? [], isCurrent: found?.of === scenario, failed: found?.warnings === null };
}
