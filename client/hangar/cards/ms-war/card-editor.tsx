import { Copy, Trash2 } from 'lucide-react';
import { ONE_CLICK } from '../../../ui/one-click';
import type { CardEditing } from './card-editing';
import { KIT } from './kit';
import { LookFields } from './look-fields';
import { PrintedFields } from './printed-fields';
import { RulesFields } from './rules-fields';

interface EditorProps extends CardEditing {
  listId: string;
  isTaken(number: string): boolean;
  onCopy(): void;
  onDelete(): void;
}

export function CardEditor({ listId, isTaken, onCopy, onDelete, ...editing }: EditorProps) {
  return (
    <section className="builder-column card-editor" aria-label="Card editor">
      <h2 className="for-readers">Card editor</h2>
      <div className="card-editor-face stack">
        <KIT.Face card={editing.card} />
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
        <PrintedFields {...editing} isTaken={isTaken} />
        <h3>Rules</h3>
        <RulesFields {...editing} />
        <h3>Look</h3>
        <LookFields {...editing} listId={listId} />
      </div>
    </section>
  );
}
