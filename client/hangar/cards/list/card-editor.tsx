import { Copy, Trash2 } from 'lucide-react';
import { FaceView } from '../../../cards/faces/face-view';
import { ONE_CLICK } from '../../../ui/one-click';
import type { BenchKit } from '../kit';
import type { CardEditing } from './card-editing';
import { type Common, NameFields, TextFields } from './common-fields';
import { LookFields } from './look-fields';

interface EditorProps<Card> extends CardEditing<Card> {
  kit: BenchKit<Card>;
  listId: string;
  isTaken(number: string): boolean;
  onCopy(): void;
  onDelete(): void;
}

export function CardEditor<Card extends Common>({
  kit,
  listId,
  isTaken,
  onCopy,
  onDelete,
  ...editing
}: EditorProps<Card>) {
  const common: CardEditing<Common> = editing;
  return (
    <section className="builder-column card-editor" aria-label="Card editor">
      <h2 className="for-readers">Card editor</h2>
      <div className="card-editor-face stack">
        <FaceView face={kit.faceOf(editing.card)} />
        <div className="row" {...ONE_CLICK}>
          <button className="grow" aria-label="Copy this card" onClick={onCopy}>
            <Copy size={16} /> Copy
          </button>
          <button className="grow" aria-label="Remove this card" onClick={onDelete}>
            <Trash2 size={16} /> Remove
          </button>
        </div>
      </div>
      <div className="scrolls stack">
        <NameFields {...common} isTaken={isTaken} />
        <kit.PrintedFields {...editing} />
        <h3>Rules</h3>
        <TextFields {...common} />
        <kit.AbilityFields {...editing} />
        <h3>Look</h3>
        <LookFields {...common} listId={listId}>
          {kit.LookFields && <kit.LookFields {...editing} />}
        </LookFields>
      </div>
    </section>
  );
}
