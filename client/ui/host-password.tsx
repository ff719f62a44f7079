import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { recall, remember } from '../net/remembered';
import { Dialog } from './dialog';
import { Failure } from './states';

const LONGEST_PASSWORD = 200;

function PasswordDialog({ wasWrong, onDone }: { wasWrong: boolean; onDone(password?: string): void }) {
  const [password, setPassword] = useState('');
  return (
    <Dialog title="The host’s password" onClose={() => onDone()}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onDone(password);
        }}
      >
        <p className="quiet">
          On this server, opening a table, uploading and checking balance take a password. Ask whoever runs it. Joining
          a friend’s table does not.
        </p>
        <label className="field">
          Password
          <input
            ref={(input) => void (input && requestAnimationFrame(() => input.focus()))}
            type="password"
            autoComplete="current-password"
            required
            maxLength={LONGEST_PASSWORD}
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
        </label>
        <Failure message={wasWrong ? 'That is not the host’s password.' : null} />
        <button className="primary">Continue</button>
      </form>
    </Dialog>
  );
}

let asking: Promise<boolean> | undefined;

/** Says whether one was given, which this browser then keeps. Calls that need it together ask once. */
export const askForPassword = (): Promise<boolean> =>
  (asking ??= new Promise((resolve) => {
    const place = document.body.appendChild(document.createElement('div'));
    const root = createRoot(place);
    function finish(password = '') {
      remember('password', password.normalize());
      root.unmount();
      place.remove();
      asking = undefined;
      resolve(password !== '');
    }
    root.render(<PasswordDialog wasWrong={Boolean(recall('password'))} onDone={finish} />);
  }));
