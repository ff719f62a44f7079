import { Copy, Download, Trash2, type LucideIcon } from 'lucide-react';
import type { Item } from '#shared/protocol/hangar';
import { downloadJson } from './download';
import { titleOf } from './files';
import { duplicate, remove } from './store';

interface ItemActionsProps {
  item: Item;
  onCopy?(copy: Pick<Item, 'id' | 'file'>): void;
  onDelete?(): void;
}

export function ItemActions({ item: { id, file }, onCopy, onDelete }: ItemActionsProps) {
  const action = (label: string, Icon: LucideIcon, onClick: () => void) => (
    <button onClick={onClick}>
      <Icon size={16} /> {label}
    </button>
  );
  return (
    <div className="row">
      {action('Duplicate', Copy, () => {
        const copy = duplicate(file);
        onCopy?.({ id: copy, file });
      })}
      {action('Export', Download, () => downloadJson(titleOf(file), JSON.stringify(file)))}
      {action('Delete', Trash2, () => {
        onDelete?.();
        remove(id);
      })}
    </div>
  );
}
