import { Download } from 'lucide-react';
import { useLocation } from 'wouter';
import type { GameId } from '#shared/protocol/games';
import type { ItemFile } from '#shared/protocol/hangar';
import { GameLinks } from '../../ui/game-links';
import { OtherDevice } from '../../ui/other-device';
import { useTask } from '../../ui/use-task';
import { exportFile } from '../exporting';
import { pathOf } from '../files';
import { HangarPage } from '../hangar-page';
import { SavedState } from '../saved-state';
import { shelfFor } from '../shelves';
import { create, useHangar } from '../store';
import { BattleSections } from './battle-sections';
import { CardSections } from './card-sections';
import { ImportButton } from './import-button';
import { ImportReport } from './import-report';
import './shelf.css';

/** A campaign's Teams and maps are on the first shelf. */
const pageOf = (game: GameId) =>
  game === 'campaign'
    ? undefined
    : { href: shelfFor(game), kind: game === 'skirmish' ? 'Armies and scenarios' : 'Decks and cards' };

function Contents({ game }: { game: Exclude<GameId, 'campaign'> }) {
  const [, go] = useLocation();
  const items = useHangar((hangar) => hangar.items);
  const exporting = useTask();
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
      {game === 'skirmish' ? <BattleSections onStart={start} /> : <CardSections game={game} onStart={start} />}
      <OtherDevice summary="Open this hangar on another device" opens="hangar" />
    </>
  );
}

export default function Shelf({ game }: { game: Exclude<GameId, 'campaign'> }) {
  return (
    <HangarPage title="Hangar">
      <GameLinks pageOf={pageOf} current={game} />
      <Contents game={game} />
    </HangarPage>
  );
}
