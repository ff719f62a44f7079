import { useState } from 'react';

/** For a button that calls the server: whether it is waiting, and what went wrong. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  function run(task: () => Promise<unknown>): void {
    setBusy(true);
    setError(null);
    task()
      .catch((failure: Error) => setError(failure.message))
      .finally(() => setBusy(false));
  }
  return { busy, error, run };
}
