import { useLocation } from 'wouter';
import { counted } from '#shared/skirmish/figures';
import { api } from '../net/api';
import { adoptKey, playerKey, secretInLink } from '../net/identity';
import { CopyField } from '../ui/copy-field';
import { Page } from '../ui/page';
import { Failure, WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { PLAYER_KEY } from '#shared/protocol/limits';

function Adoption({ offered }: { offered: string }) {
  const [, go] = useLocation();
  function adopt() {
    adoptKey(offered);
    go('/tables', { replace: true });
  }
  return (
    <WhenLoaded loaded={useLoaded(api.myTables)} what="your tables">
      {({ length }) => (
        <div className="card stack narrow">
          <p>This link carries a player’s seats to this browser. Use it only if it is your own.</p>
          {length > 0 && offered !== playerKey() && (
            <div className="notice stack">
              This browser already holds {counted(length, 'table')} under another key. Save its link to get them back.
              <CopyField label="This browser’s present link" value={`${location.origin}/key#key=${playerKey()}`} />
            </div>
          )}
          <button className="primary" onClick={adopt}>
            Open my tables here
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
        <Failure message="This link is cut short. Copy all of it from My tables." />
      )}
    </Page>
  );
}
