import { useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { CopyId } from '#shared/cards/copy';
import { useCardFocus } from '../../cards/focus';
import { useCardIndex } from '../../cards/hud/card-index';
import { useMyPrompt } from '../../cards/presenter';
import { useCardStage, useShown } from '../../cards/stage';
import { Coach, type GuideProps, pressInGuide } from '../coach';
import { useMarks } from '../use-marks';
import { type Course, guideBy } from './course';
import { type CardInstruction, instructionFor } from './instructions';

function useRingOn(card: CopyId | null = null): void {
  useEffect(() => {
    useCardFocus.setState({ ringed: card });
    return () => useCardFocus.setState({ ringed: null });
  }, [card]);
}

function CardCoach({ course, ...props }: GuideProps & { course: Course }) {
  const [view, prompt, { marks }] = [useShown(), useMyPrompt(), props];
  const log = useCardStage((stage) => stage.log);
  const guidance = useMemo(() => guideBy(course)({ ...view, prompt }, log, marks), [course, view, prompt, log, marks]);
  const { question, ...hands } = useCardFocus(
    useShallow((focus) => ({ question: focus.question, selected: focus.selected, picked: focus.picked })),
  );
  const index = useCardIndex();

  function nameOf(id: CopyId): string {
    const copy = index.copyOf(id);
    return copy ? index.nameOf(copy) : 'the ringed card';
  }

  const { errand, isOver } = guidance;
  const instruction: CardInstruction =
    errand && question
      ? instructionFor(errand, { ...hands, question }, nameOf)
      : isOver
        ? pressInGuide('Close the guide')
        : { say: prompt ? '' : 'Watch the table.' };
  useRingOn(instruction.card);
  return <Coach {...props} {...{ guidance, instruction }} />;
}

export const guideWith = (course: Course) =>
  function CardGuide({ table }: { table: string }) {
    const [marks, onMarks] = useMarks(table);
    return marks && <CardCoach {...{ course, marks, onMarks }} />;
  };
