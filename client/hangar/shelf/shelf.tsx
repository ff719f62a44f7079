import { Download, Plus } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Army } from '#shared/formats/army';
import type { ItemFile } from '#shared/protocol/hangar';
import { newDesign } from '#shared/skirmish/armies/designing';
import { UNALIGNED } from '#shared/skirmish/armies/factions';
import { OtherDevice } from '../../ui/other-device';
import { useTask } from '../../ui/use-task';
import { bareScenario } from '../bare-scenario';
import { freshDesignId } from '../designer/design-id';
import { exportFile } from '../exporting';
import { pathOf } from '../files';
import { HangarPage } from '../hangar-page';
import { SavedState } from '../saved-state';
import { create, useHangar } from '../store';
import { CardSections } from './card-sections';
import { ImportButton } from './import-button';
import { ImportReport } from './import-report';
import { PasteDialog } from './paste-dialog';
import { ScenarioDialog } from './scenario-dialog';
import { ShelfSection } from './shelf-section';
import { StockDialog } from './stock-dialog';
import './shelf.css';

const NEW_ARMY: Army = {
  format: 'sortie/army',
  version: 1,
  name: 'New army',
  faction: 'federation',
  limit: 1200,
  units: [],
};

function Contents() {
  const [, go] = useLocation();
  const items = useHangar((hangar) => hangar.items);
  const exporting = useTask();
  const [dialog, setDialog] = useState<'stock' | 'paste' | 'scenario'>();
  const close = () => setDialog(undefined);
  const start = (file: ItemFile) => go(pathOf({ id: create(file), file }));
  const files = items.map(({ file }) => file);
  const everything = () => exportFile('sortie-hangar', { format: 'sortie/hangar', version: 1, files });

  return (
    <>
      <div className="row">
        <p className="quiet grow">
          Drop files anywhere here: Sortie’s own, text lists, BattleScribe data, card lists or decks.
        </p>
        {items.length > 0 && <SavedState />}
        <ImportButton />
        {items.length > 0 && (
          <button disabled={exporting.busy} onClick={() => exporting.run(everything)}>
            <Download size={16} /> Download everything
          </button>
        )}
      </div>
      <ImportReport />
      <ShelfSection
        format="sortie/army"
        heading="Armies"
        empty="No armies yet. Build one from nothing, or copy a stock army and make it your own. It is saved as you edit, and you can pick it at any new table."
      >
        <button onClick={() => setDialog('paste')}>Paste a list</button>
        <button onClick={() => setDialog('stock')}>Copy a stock army</button>
        <button className="primary" onClick={() => start(NEW_ARMY)}>
          <Plus size={16} /> New army
        </button>
      </ShelfSection>
      <ShelfSection
        format="sortie/scenario"
        heading="Scenarios"
        tiled
        empty="No scenarios yet. Start from a bare table and generate or lay its terrain, or copy a built-in scenario and change it. A map file that you drop here becomes a scenario to finish."
      >
        <button onClick={() => setDialog('scenario')}>Copy a built-in scenario</button>
        <button onClick={() => start(bareScenario())}>
          <Plus size={16} /> New scenario
        </button>
      </ShelfSection>
      <ShelfSection
        format="sortie/units"
        heading="Units"
        empty="No units of your own yet. Design a suit, or import the community’s from BattleScribe: drop its game system (.gstz) and catalogues (.catz) here together. They join the stock units in the army builder."
      >
        <button onClick={() => start(newDesign(UNALIGNED, freshDesignId()))}>
          <Plus size={16} /> New design
        </button>
      </ShelfSection>
      <CardSections onStart={start} />
      <OtherDevice summary="Open this hangar on another device" opens="hangar" />
      {dialog === 'stock' && <StockDialog onPick={start} onClose={close} />}
      {dialog === 'scenario' && <ScenarioDialog onPick={start} onClose={close} />}
      {dialog === 'paste' && (
        <PasteDialog title="Paste a list" label="Army list, as “Copy as text” writes it" onClose={close} />
      )}
    </>
  );
}

export default function Shelf() {
  return (
    <HangarPage title="Hangar">
      <Contents />
    </HangarPage>
  );
}
