import { hangarApi } from '../net/hangar-api';
import { CopyField } from '../ui/copy-field';
import { Dialog } from '../ui/dialog';
import { Failure } from '../ui/states';
import { useTask } from '../ui/use-task';
import { flush } from './saving';
import { useHangar } from './state';

async function share(id: string, shared: boolean): Promise<void> {
  await flush();
  const { token } = await hangarApi.share(id, shared);
  useHangar.setState(({ tokens }) => ({ tokens: { ...tokens, [id]: token } }));
}

const isLocal = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function ShareDialog({ id, title, onClose }: { id: string; title: string; onClose(): void }) {
  const token = useHangar(({ tokens }) => tokens[id]);
  const { run, busy, error } = useTask();
  return (
    <Dialog
      title={
        <>
          Share <bdi>{title}</bdi>
        </>
      }
      onClose={onClose}
    >
      <p className="quiet">
        Anyone with the link can read this, as you last saved it, and take a copy. They cannot change yours or see the
        rest of your hangar.
      </p>
      {token && <CopyField label="Share link" value={`${location.origin}/hangar/shared#token=${token}`} />}
      {token && isLocal() && (
        <p className="notice">
          This address works only on this computer. For a friend, put the server’s network address in its place, or
          export a file.
        </p>
      )}
      <div className="row">
        <button className={token ? undefined : 'primary'} disabled={busy} onClick={() => run(() => share(id, !token))}>
          {token ? 'Stop sharing' : 'Make a link'}
        </button>
      </div>
      <Failure message={error} />
    </Dialog>
  );
}
