import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Army } from '#shared/formats/army';
import type { ItemFile } from '#shared/protocol/hangar';
import { newDesign } from '#shared/skirmish/armies/designing';
import { UNALIGNED } from '#shared/skirmish/armies/factions';
import { bareScenario } from '../bare-scenario';
import { NEW_MAP } from '../campaign-maps/new-map';
import { freshDesignId } from '../designer/design-id';
import { CampaignMapDialog } from './campaign-map-dialog';
import { PasteDialog } from './paste-dialog';
import { ScenarioDialog } from './scenario-dialog';
import { ShelfSection } from './shelf-section';
import { StockDialog } from './stock-dialog';

const NEW_ARMY: Army = {
  format: 'sortie/army',
  version: 1,
  name: 'New army',
  faction: 'federation',
  limit: 1200,
  units: [],
};

export function BattleSections({ onStart }: { onStart(file: ItemFile): void }) {
  const [dialog, setDialog] = useState<'stock' | 'paste' | 'scenario' | 'campaign-map'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <ShelfSection
        format="sortie/army"
        heading="Armies"
        empty="No armies yet. Build one from nothing, or copy a stock army and make it your own. It is saved as you edit, and you can pick it at any new table."
      >
        <button onClick={() => setDialog('paste')}>Paste a list</button>
        <button onClick={() => setDialog('stock')}>Copy a stock army</button>
        <button className="primary" onClick={() => onStart(NEW_ARMY)}>
          <Plus size={16} /> New army
        </button>
      </ShelfSection>
      <ShelfSection
        format="sortie/scenario"
        heading="Scenarios"
        tiled
        empty="No scenarios yet. Start from a bare table and generate or lay its terrain, or copy a stock scenario and change it. A map file that you drop here becomes a scenario to finish."
      >
        <button onClick={() => setDialog('scenario')}>Copy a stock scenario</button>
        <button onClick={() => onStart(bareScenario())}>
          <Plus size={16} /> New scenario
        </button>
      </ShelfSection>
      <ShelfSection
        format="sortie/units"
        heading="Units"
        empty="No units of your own yet. Design a suit, or import the community’s from BattleScribe: drop its game system (.gstz) and catalogues (.catz) here together. They join the stock units in the army builder."
      >
        <button onClick={() => onStart(newDesign(UNALIGNED, freshDesignId()))}>
          <Plus size={16} /> New design
        </button>
      </ShelfSection>
      <ShelfSection
        format="sortie/campaign-map"
        heading="Campaign maps"
        tiled
        empty="No campaign maps yet. Paint land, sea or space on 8 × 8 tiles and place the Bases, or copy a stock map and redraw its fronts."
      >
        <button onClick={() => setDialog('campaign-map')}>Copy a stock map</button>
        <button onClick={() => onStart(NEW_MAP)}>
          <Plus size={16} /> New map
        </button>
      </ShelfSection>
      {dialog === 'campaign-map' && <CampaignMapDialog onPick={onStart} onClose={close} />}
      {dialog === 'stock' && <StockDialog onPick={onStart} onClose={close} />}
      {dialog === 'scenario' && <ScenarioDialog onPick={onStart} onClose={close} />}
      {dialog === 'paste' && (
        <PasteDialog title="Paste a list" label="Army list, as “Copy as text” writes it" onClose={close} />
      )}
    </>
  );
}
