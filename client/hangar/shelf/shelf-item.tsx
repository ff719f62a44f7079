import { Link } from 'wouter';
import { isCampaignMap, isScenario, type Item } from '#shared/protocol/hangar';
import { MapThumbnail } from '../campaign-maps/map-thumbnail';
import { pathOf, titleOf } from '../files';
import { ItemActions } from '../item-actions';
import { useHangar } from '../state';
import { Summary } from '../summary';
import { Thumbnail } from '../thumbnail';

export function ShelfItem({ item }: { item: Item }) {
  const isShared = useHangar(({ tokens }) => Boolean(tokens[item.id]));
  const isRefused = useHangar(({ unsaved }) => unsaved.some(({ save, refused }) => refused && save.id === item.id));
  const edited = new Date(item.updatedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li className="shelf-item card row">
      {isScenario(item.file) && <Thumbnail scenario={item.file} />}
      {isCampaignMap(item.file) && <MapThumbnail map={item.file} />}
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
