import type { Copy } from '#shared/cards/copy';
import { FaceView } from '../faces/face-view';
import { useCardIndex } from './card-index';
import { Mention } from './mention';
import { pointingAt } from './pointing';

/** The card whose text is being carried out by hand, for both players to read. */
export function ManualText({ copy }: { copy: Copy | undefined }) {
  const { faceOf, textOf } = useCardIndex();
  if (!copy) return null;
  const face = faceOf(copy);
  return (
    <section className="manual-text" aria-label="The manual card">
      <div {...pointingAt(copy)}>
        <FaceView face={face} size={56} />
      </div>
      <p className="small grow">
        <Mention copy={copy} />
        <bdi className="detail">
          {textOf(copy) ||
            (face?.scan
              ? 'Point at it, or tap it, to read its scan.'
              : 'Its list gave no text. Read it from your own card.')}
        </bdi>
      </p>
    </section>
  );
}
