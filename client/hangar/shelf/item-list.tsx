import { Link } from 'wouter';
import type { Item } from '#shared/protocol/hangar';
import { newestFirst, pathOf, titleOf } from '../files';
import { ItemActions } from '../item-actions';
import { useHangar } from '../state';
import { Summary } from '../summary';

function Row({ item }: { item: Item }) {
  const isShared = useHangar(({ tokens }) => Boolean(tokens[item.id]));
  const isRefused = useHangar(({ unsaved }) => unsaved.some(({ save, refused }) => refused && save.id === item.id));
  const edited = new Date(item.updatedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li className="shelf-item card row">
      <div className="grow stack tight">
        <Link href={pathOf(item)}>
          <bdi>{titleOf(item.file)}</bdi>
        </Link>
        <Summary file={item.file} />
      </div>
      {isRefused && <span className="bad small">Not saved</span>}
      <span className="quiet small">
        {isShared && 'Shared · '}
        {edited}
      </span>
      <ItemActions item={item} />
    </li>
  );
}

export function ItemList({ items, empty }: { items: Item[]; empty: string }) {
  if (items.length === 0) return <p className="shelf-empty quiet">{empty}</p>;
  return (
    <ul className="shelf-list stack">
      {newestFirst(items).map((item) => (
        <Row key={item.id} item={item} />
      ))}
    </ul>
  );
}
