import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Field } from '#shared/skirmish/terms';
import { useBattle } from '../../battle/stage';
import { Ground } from '../../table/terrain';
import { usePicture } from '../../table/use-picture';
import type { MatPainter } from './mat-worker';

type Repainted = Awaited<ReturnType<MatPainter>>;

/** Paints one table at a time, and then only the newest that was asked for. */
function startPainter(show: (painted: Repainted) => void, onFailure: () => void) {
  const worker = new Worker(new URL('./mat-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', onFailure);
  const paint = wrap<MatPainter>(worker);
  let waiting: [Field, HTMLImageElement | undefined] | null = null;
  let busy = false;
  async function work() {
    for (busy = true; waiting;) {
      const [field, picture] = waiting;
      waiting = null;
      show(await paint(field, picture && (await createImageBitmap(picture))));
    }
    busy = false;
  }
  return {
    ask(field: Field, picture: HTMLImageElement | undefined) {
      waiting = [field, picture];
      if (!busy) work().catch(onFailure);
    },
    stop: () => worker.terminate(),
  };
}

function RepaintedGround({ field }: { field: Field }) {
  const [bare] = useState<Field>({ ...field, pieces: [] });
  const [repainted, setRepainted] = useState<Repainted>();
  const [hasFailed, setFailed] = useState(false);
  const picture = usePicture(field.picture);
  const painter = useRef<ReturnType<typeof startPainter>>(null);
  useEffect(() => {
    painter.current = startPainter(setRepainted, () => setFailed(true));
    return painter.current.stop;
  }, []);
  useEffect(() => painter.current?.ask(field, picture), [field, picture]);
  useEffect(() => () => Object.values(repainted ?? {}).forEach((bitmap) => bitmap.close()), [repainted]);
  return hasFailed ? <Ground field={field} /> : <Ground field={bare} repainted={repainted} />;
}

/** Painting the mat is slow, so a worker does it after each edit. Without one, the page does. */
export function EditorGround() {
  const field = useBattle(({ terms }) => terms.field);
  return <RepaintedGround key={[field.width, field.depth, field.theatre].join()} field={field} />;
}
