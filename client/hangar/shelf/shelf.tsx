import { Download, Plus } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Army } from '#shared/formats/army';
import { isArmy, isUnits, type ItemFile } from '#shared/protocol/hangar';
import { newDesign } from '#shared/skirmish/armies/designing';
import { UNALIGNED } from '#shared/skirmish/armies/factions';
import { OtherDevice } from '../../ui/other-device';
import { freshDesignId } from '../designer/design-id';
import { download } from '../download';
import { pathOf } from '../files';
import { HangarPage } from '../hangar-page';
import { SavedState } from '../saved-state';
import { create, useHangar } from '../store';
import { ImportButton } from './import-button';
import { ImportReport } from './import-report';
import { ItemList } from './item-list';
import { PasteDialog } from './paste-dialog';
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
  const [dialog, setDialog] = useState<'stock' | 'paste'>();
  const close = () => setDialog(undefined);
  const start = (file: ItemFile) => go(pathOf({ id: create(file), file }));
  const files = items.map(({ file }) => file);

  return (
    <>
      <div className="row">
        <p className="quiet grow">
          Drop files anywhere on this page: Sortie’s JSON, text lists, or BattleScribe data and rosters.
        </p>
        {items.length > 0 && <SavedState />}
        <ImportButton />
        {items.length > 0 && (
          <button onClick={() => download('sortie-hangar', { format: 'sortie/hangar', version: 1, files })}>
            <Download size={16} /> Download everything
          </button>
        )}
      </div>
      <ImportReport />
      <section className="stack" aria-label="Armies">
        <div className="row">
          <h2 className="grow">Armies</h2>
          <button onClick={() => setDialog('paste')}>Paste a list</button>
          <button onClick={() => setDialog('stock')}>Copy a stock army</button>
          <button className="primary" onClick={() => start(NEW_ARMY)}>
            <Plus size={16} /> New army
          </button>
        </div>
        <ItemList
          items={items.filter(({ file }) => isArmy(file))}
          empty="No armies yet. Build one from nothing, or copy a stock army and make it your own. It is saved as you edit, and you can pick it at any new table."
        />
      </section>
      <section className="stack" aria-label="Units">
        <div className="row">
          <h2 className="grow">Units</h2>
          <button onClick={() => start(newDesign(UNALIGNED, freshDesignId()))}>
            <Plus size={16} /> New design
          </button>
        </div>
        <ItemList
          items={items.filter(({ file }) => isUnits(file))}
          empty="No units of your own yet. Design a suit, or import the community’s from BattleScribe: drop its game system (.gstz) and catalogues (.catz) here together. They join the stock units in the army builder."
        />
      </section>
      <OtherDevice summary="Open this hangar on another device" opens="hangar" />
      {dialog === 'stock' && <StockDialog onPick={start} onClose={close} />}
      {dialog === 'paste' && <PasteDialog onClose={close} />}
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
