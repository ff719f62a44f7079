import { useEffect } from 'react';
import { ask, type Question } from '../../focus';
import { decide, useMyPrompt } from '../../presenter';
import { useCardStage } from '../../stage';
import { questionOf } from './question';

/** The commands that the focus sends are the prompt's own, or a pick. */
const answer = decide as Question['answer'];

/** Hands each question that this screen may answer to the focus. */
export function useQuestions(): void {
  const prompt = useMyPrompt();
  useEffect(() => {
    const view = useCardStage.getState().shown;
    ask(prompt && view && questionOf(view, prompt, answer));
  }, [prompt]);
}
