import { useEffect, useMemo } from 'react';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { isScenario } from '#shared/protocol/hangar';
import { EditorBar } from '../hangar/editor-bar';
import { HangarPage } from '../hangar/hangar-page';
import { Notices } from '../hangar/notices';
import { flush } from '../hangar/saving';
import { change, redo, undo, useHangar } from '../hangar/store';
import { DeadEnd } from '../ui/dead-end';
import { useTitle } from '../ui/use-title';
import type { Desk } from './desk';
import { PlayButtons } from './panels/play-buttons';
import { Workshop } from './workshop';

function Editor({ id, scenario }: { id: string; scenario: ScenarioWithMap }) {
  const canUndo = useHangar(({ histories }) => Boolean(histories[id]?.past.length));
  const canRedo = useHangar(({ histories }) => Boolean(histories[id]?.future.length));
  const desk = useMemo(
    (): Desk => ({
      scenario,
      scope: 'scenario',
      change: (next, merge) => change(id, next, merge),
      undo: canUndo ? () => undo(id) : null,
      redo: canRedo ? () => redo(id) : null,
    }),
    [id, scenario, canUndo, canRedo],
  );
  useTitle(scenario.name);
  useEffect(() => () => void flush(), []);
  const bar = (
    <>
      <h1 dir="auto">{scenario.name}</h1>
      <EditorBar id={id} />
      <PlayButtons id={id} />
      <Notices />
    </>
  );
  return <Workshop desk={desk} bar={bar} />;
}

export default function EditorPage({ id }: { id: string }) {
  const file = useHangar(({ loaded, items }) => (loaded ? items.find((item) => item.id === id)?.file : undefined));
  if (file && isScenario(file)) return <Editor id={id} scenario={file} />;
  return (
    <HangarPage title="Scenario editor">
      <DeadEnd message="Your hangar has no scenario at this address." wayOn="/hangar" />
    </HangarPage>
  );
}
