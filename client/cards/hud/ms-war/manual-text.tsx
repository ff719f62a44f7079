import { faceOf } from '#shared/cards/board';
import type { DuelView } from '#shared/ms-war/view';
import { CardFace } from '../../faces/ms-war/card-face';
import { Mention } from '../mention';
import { pointingAt } from '../pointing';

/** The card whose text is being carried out by hand, for both players to read. */
export function ManualText({ view }: { view: DuelView }) {
  const copy = view.prompt?.about;
  if (!copy) return null;
  const face = faceOf(view, copy);
  return (
    <section className="manual-text" aria-label="The manual card">
      <div {...pointingAt(copy)}>
        <CardFace card={face} size={56} />
      </div>
      <p className="small grow">
        <Mention copy={copy} />
        <bdi className="detail">
          {face.text ||
            (face.scan
              ? 'Point at it, or tap it, to read its scan.'
              : 'Its list gave no text. Read it from your own card.')}
        </bdi>
      </p>
    </section>
  );
}
