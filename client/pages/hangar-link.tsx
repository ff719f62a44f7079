import { ExternalLink } from 'lucide-react';

/** It opens in a new tab, so that the form or the lobby stays as it is. */
export function HangarLink({ to = '', children }: { to?: string; children: string }) {
  return (
    <a href={`/hangar${to}`} target="_blank">
      {children} <ExternalLink size={12} aria-hidden />
    </a>
  );
}
