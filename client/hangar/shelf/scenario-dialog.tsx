import type { ItemFile } from '#shared/protocol/hangar';
import { Dialog } from '../../ui/dialog';
import { copyOf } from '../files';
import { useStockScenarios } from '../stock-scenarios';
import { Summary } from '../summary';
import { Thumbnail } from '../thumbnail';

export function ScenarioDialog({ onPick, onClose }: { onPick(copy: ItemFile): void; onClose(): void }) {
  return (
    <Dialog title="Copy a stock scenario" wide onClose={onClose}>
      <div className="stock-choices">
        {[...useStockScenarios()].map(([id, scenario]) => (
          <button key={id} onClick={() => onPick(copyOf(scenario, 'copy'))}>
            <Thumbnail scenario={scenario} />
            <strong>{scenario.name}</strong>
            <span className="small">
              <Summary file={scenario} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
