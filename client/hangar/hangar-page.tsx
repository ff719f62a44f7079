import { useEffect, type ReactNode } from 'react';
import { Page } from '../ui/page';
import { Failure, Loading } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { loadHangar } from './loading';
import { Notices } from './notices';
import { flush } from './saving';
import { useHangar } from './state';
import './hangar.css';

interface HangarPageProps {
  /** Without one, the page supplies its own heading. */
  title?: string;
  wide?: boolean;
  children: ReactNode;
}

/** The frame of every page of the hangar. Its children are rendered only once the hangar has loaded. */
export function HangarPage({ title, wide, children }: HangarPageProps) {
  const { error } = useLoaded(loadHangar);
  const loaded = useHangar((hangar) => hangar.loaded);
  // The next page may be a lobby, which asks the server for the player's armies.
  useEffect(() => () => void flush(), []);
  return (
    <Page title={title} wide={wide}>
      {loaded && <Notices />}
      {loaded ? children : error ? <Failure message={error} /> : <Loading what="your hangar" />}
    </Page>
  );
}
