import { useEffect, useState } from 'react';

export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** Loads again whenever `load` changes, so it must be a stable function. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: Error) => wanted && setLoaded({ error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  return loaded;
}
