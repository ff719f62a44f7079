import { PLAYER_KEY } from '#shared/protocol/limits';
import { counted, listed } from '#shared/skirmish/figures';
import { api } from '../net/api';
import { hangarApi } from '../net/hangar-api';
import { adoptKey, playerKey, secretInLink } from '../net/identity';
import { CopyField } from '../ui/copy-field';
import { Page } from '../ui/page';
import { Failure, WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';

async function holdings(): Promise<string[]> {
  const [tables, items] = await Promise.all([api.myTables(), hangarApi.items()]);
  return [
    ...(tables.length > 0 ? [counted(tables.length, 'table')] : []),
    ...(items.length > 0 ? [counted(items.length, 'hangar item')] : []),
  ];
}

function Adoption({ offered }: { offered: string }) {
  const opens = secretInLink('opens') === 'hangar' ? 'hangar' : 'tables';
  function adopt() {
    adoptKey(offered);
    // A fresh page, so that nothing loaded under the old key is left.
    location.replace(`/${opens}`);
  }
  return (
    <WhenLoaded loaded={useLoaded(holdings)} what="your tables">
      {(held) => (
        <div className="card stack narrow">
          <p>This link carries a player’s seats and hangar to this browser. Use it only if it is your own.</p>
          {held.length > 0 && offered !== playerKey() && (
            <div className="notice stack">
              This browser already holds {listed(held)} under another key. Save its link to get them back.
              <CopyField label="This browser’s present link" value={`${location.origin}/key#key=${playerKey()}`} />
            </div>
          )}
          <button className="primary" onClick={adopt}>
            Open my {opens} here
          </button>
        </div>
      )}
    </WhenLoaded>
  );
}

export function PrivateLink() {
  const offered = secretInLink('key') ?? '';
  return (
    <Page title="Private link">
      {PLAYER_KEY.test(offered) ? (
        <Adoption offered={offered} />
      ) : (
        <Failure message="This link is cut short. Copy all of it from My tables or the Hangar." />
      )}
    </Page>
  );
}
