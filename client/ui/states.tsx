import type { ReactNode } from 'react';
import type { Loaded } from './use-loaded';

export function Loading({ what }: { what: string }) {
  return <output className="loading">Loading {what}…</output>;
}

export function Failure({ message }: { message: string | null }) {
  if (!message) return null;
  return (
    <p role="alert" className="notice bad">
      {message}
    </p>
  );
}

/** For a fault that only a fresh page mends. */
export function Reload({ why }: { why: string }) {
  return (
    <>
      <Failure message={`${why} Your games are safe on the server.`} />
      <div className="row">
        <button className="primary" onClick={() => location.reload()}>
          Reload the page
        </button>
      </div>
    </>
  );
}

interface AwaitedProps<T> {
  loaded: Loaded<T>;
  what: string;
  children(value: T): ReactNode;
}

export function WhenLoaded<T>({ loaded: { value, error }, what, children }: AwaitedProps<T>) {
  if (error) return <Failure message={error} />;
  return value === undefined ? <Loading what={what} /> : children(value);
}
