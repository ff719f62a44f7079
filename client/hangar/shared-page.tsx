import { lazy, Suspense, useCallback, useSyncExternalStore, type ComponentType } from 'react';
import { useLocation } from 'wouter';
import type { ItemFile } from '#shared/protocol/hangar';
import { hangarApi } from '../net/hangar-api';
import { secretInLink } from '../net/identity';
import { Loading, WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { pathOf, titleOf } from './files';
import { HangarPage } from './hangar-page';
import type { FileOf, Format } from './kinds';
import { ArmyCards, ProfileCards } from './shared-cards';
import { SharedScenario } from './shared-scenario';
import { Summary } from './summary';
import { takeIn } from './taking-in';

const CardsOnShow = lazy(() => import('./cards/on-show'));
const SharedCampaignMap = lazy(() => import('./shared-campaign-map'));

const VIEWS: { [F in Format]: ComponentType<{ file: FileOf<F> }> } = {
  'sortie/army': ArmyCards,
  'sortie/units': ProfileCards,
  'sortie/scenario': SharedScenario,
  'sortie/deck': CardsOnShow,
  'sortie/cards': CardsOnShow,
  'sortie/campaign-map': SharedCampaignMap,
};

function Contents<F extends Format>({ file }: { file: FileOf<F> & { format: F } }) {
  const View: ComponentType<{ file: FileOf<F> }> = VIEWS[file.format as F];
  return (
    <Suspense fallback={<Loading what="what was shared" />}>
      <View file={file} />
    </Suspense>
  );
}

function SharedItem({ file }: { file: ItemFile }) {
  const [, go] = useLocation();
  return (
    <>
      <div className="row">
        <div className="grow stack tight">
          <h2 dir="auto">{titleOf(file)}</h2>
          <Summary file={file} />
        </div>
        <button className="primary big" onClick={() => go(pathOf(takeIn(file)))}>
          Add a copy to my hangar
        </button>
      </div>
      <Contents file={file} />
    </>
  );
}

function Opened({ token }: { token: string }) {
  const loaded = useLoaded(useCallback(() => hangarApi.shared(token), [token]));
  return (
    <WhenLoaded loaded={loaded} what="what was shared">
      {(file) => <SharedItem file={file} />}
    </WhenLoaded>
  );
}

/** A second link pasted into the same tab changes only the fragment. */
function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export default function SharedPage() {
  const token = useSyncExternalStore(onHashChange, () => secretInLink('token') ?? '');
  return (
    <HangarPage title="Shared with you">
      <Opened key={token} token={token} />
    </HangarPage>
  );
}
