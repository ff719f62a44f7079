import { useEffect } from 'react';

/** Frees a geometry, material or texture on the GPU when it is replaced or its owner unmounts. */
export function useDisposal<T extends { dispose(): void }>(resource: T): T {
  useEffect(() => () => resource.dispose(), [resource]);
  return resource;
}
