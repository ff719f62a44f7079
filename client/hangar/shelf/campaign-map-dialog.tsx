import type { ItemFile } from '#shared/protocol/hangar';
import { Dialog } from '../../ui/dialog';
import { MapThumbnail } from '../campaign-maps/map-thumbnail';
import { copyOf } from '../files';
import { useHangar } from '../state';
import { Summary } from '../summary';

export function CampaignMapDialog({ onPick, onClose }: { onPick(copy: ItemFile): void; onClose(): void }) {
  const maps = useHangar(({ stock }) => stock.campaignMaps);
  return (
    <Dialog title="Copy a stock map" wide onClose={onClose}>
      <div className="stock-choices">
        {[...maps].map(([id, map]) => (
          <button key={id} onClick={() => onPick(copyOf(map, 'copy'))}>
            <MapThumbnail map={map} />
            <strong>{map.name}</strong>
            <span className="small">
              <Summary file={map} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
