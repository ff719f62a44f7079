import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import { isRefusal } from '#shared/engine/refusal';
import { isArmy, type ItemFile } from '#shared/protocol/hangar';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { contentFor, musterArmy } from '#shared/skirmish/armies/roster';
import { sheetFor, type Content } from '#shared/skirmish/armies/sheet';
import type { UnitSheet } from '#shared/skirmish/terms';
import { hangarApi } from '../net/hangar-api';
import { secretInLink } from '../net/identity';
import { WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { pathOf, titleOf } from './files';
import { HangarPage } from './hangar-page';
import { StatCard } from './preview/stat-card';
import { useHangar } from './state';
import { Summary } from './summary';
import { takeIn } from './taking-in';

function sheetsOf(file: ItemFile, stock: Content): { sheets: UnitSheet[]; problems: string[] } {
  if (isArmy(file)) {
    const roster = musterArmy(file, stock);
    return isRefusal(roster) ? { sheets: [], problems: [roster.refused] } : roster;
  }
  const content = contentFor({ profiles: file.units }, stock);
  const sheets = file.units.map((profile) =>
    sheetFor({ profile: profile.id, weapons: weaponIdsOf(profile), commander: false, pilot: { traits: [] } }, content),
  );
  return {
    sheets: sheets.flatMap((sheet) => (isRefusal(sheet) ? [] : sheet)),
    problems: sheets.filter(isRefusal).map(({ refused }) => refused),
  };
}

function SharedItem({ file }: { file: ItemFile }) {
  const [, go] = useLocation();
  const stock = useHangar((hangar) => hangar.stock);
  const { sheets, problems } = useMemo(() => sheetsOf(file, stock), [file, stock]);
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
      {problems.length > 0 && (
        <ul className="notice stack tight" aria-label="Problems">
          {problems.map((problem, index) => (
            <li key={index}>{problem}</li>
          ))}
        </ul>
      )}
      <div className="shared-cards">
        {sheets.map((sheet, index) => (
          <div key={index} className="card">
            <StatCard sheet={sheet} />
          </div>
        ))}
      </div>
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
