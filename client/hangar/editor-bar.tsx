import { ArrowLeft, Redo2, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { pathOf } from './files';
import { ItemActions } from './item-actions';
import { SavedState } from './saved-state';
import { shelfOf } from './shelves';
import { itemNow } from './state';
import { redo, undo, useHangar } from './store';

function useUndoKeys(id: string): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
      // A dialog's fields and a search box are no part of the item, so they keep the browser's own undo.
      if (event.target instanceof Element && event.target.closest('dialog, [type=search]')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)(id);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [id]);
}

/** After a conflict, the editor follows this tab's version to its copy. */
function useFollowCopy(id: string): void {
  const [, go] = useLocation();
  useEffect(
    () =>
      useHangar.subscribe(({ movedTo }, before) => {
        const copy = movedTo[id] !== before.movedTo[id] && itemNow(movedTo[id] ?? '');
        if (copy) go(pathOf(copy), { replace: true });
      }),
    [id, go],
  );
}

export function EditorBar({ id }: { id: string }) {
  const item = useHangar(({ items }) => items.find((each) => each.id === id));
  const history = useHangar(({ histories }) => histories[id]);
  useUndoKeys(id);
  useFollowCopy(id);
  return (
    <div className="editor-bar row">
      <Link className="button" href={shelfOf(item?.file)}>
        <ArrowLeft size={16} /> Back to the hangar
      </Link>
      {item && (
        <>
          <button
            className="icon"
            aria-label="Undo"
            title="Undo (Ctrl+Z)"
            disabled={!history?.past.length}
            onClick={() => undo(id)}
          >
            <Undo2 size={16} />
          </button>
          <button
            className="icon"
            aria-label="Redo"
            title="Redo (Ctrl+Shift+Z)"
            disabled={!history?.future.length}
            onClick={() => redo(id)}
          >
            <Redo2 size={16} />
          </button>
          <span className="grow">
            <SavedState id={id} />
          </span>
          <ItemActions item={item} inEditor />
        </>
      )}
    </div>
  );
}
