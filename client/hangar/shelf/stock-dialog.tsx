import type { Army } from '#shared/formats/army';
import { FACTIONS } from '#shared/skirmish/armies/factions';
import { counted } from '#shared/skirmish/figures';
import { Dialog } from '../../ui/dialog';
import { useHangar } from '../state';

export function StockDialog({ onPick, onClose }: { onPick(army: Army): void; onClose(): void }) {
  const armies = [...useHangar(({ stock }) => stock.armies)].toSorted(([, a], [, b]) => a.limit - b.limit);
  return (
    <Dialog title="Copy a stock army" wide onClose={onClose}>
      {[...FACTIONS].map(([faction, { name }]) => (
        <section key={faction} className="stack tight">
          <h3>{name}</h3>
          <div className="stock-choices">
            {armies
              .filter(([, army]) => army.faction === faction)
              .map(([id, army]) => (
                <button key={id} onClick={() => onPick(army)}>
                  <strong>{army.name}</strong>
                  <span className="quiet small">
                    {counted(army.units.length, 'unit')} · up to {army.limit} points
                  </span>
                </button>
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
