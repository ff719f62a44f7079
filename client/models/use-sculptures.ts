import { useEffect } from 'react';
import { create } from 'zustand';
import { unique } from '#shared/engine/collections';
import { Rejection } from '../net/api';
import { fetchAsset } from '../net/assets-api';
import type { Loaded } from '../ui/use-loaded';
import type { Sculpture } from './sculpture';

/** A model outlasts its last user by this long, so that passing it from one to the next loads nothing again. */
const GRACE_MS = 2000;
const RETRY_MS = 10_000;

type Sculptures = Record<string, Loaded<Sculpture> | undefined>;

const useLoadedSculptures = create<Sculptures>(() => ({}));
const claims = new Map<string, { users: number }>();

async function load(hash: string, claim: object): Promise<void> {
  const isWanted = () => claims.get(hash) === claim;
  const settle = (loaded: Loaded<Sculpture>) => isWanted() && useLoadedSculptures.setState({ [hash]: loaded });
  try {
    const [bytes, { readGlb }] = await Promise.all([fetchAsset(hash), import('./read-glb')]);
    settle(
      await readGlb(bytes).then(
        (value) => ({ value }),
        () => ({ error: 'That upload cannot be shown as a model.' }),
      ),
    );
  } catch (error) {
    settle({ error: (error as Error).message });
    if (!(error instanceof Rejection)) setTimeout(() => isWanted() && load(hash, claim), RETRY_MS);
  }
}

function free(hash: string): void {
  const { [hash]: freed, ...others } = useLoadedSculptures.getState();
  claims.delete(hash);
  useLoadedSculptures.setState(others, true);
  for (const { map, normalMap } of freed?.value?.skins ?? [])
    for (const texture of [map, normalMap]) texture?.dispose();
}

/** Gives the way to let go. */
function hold(hash: string): () => void {
  const claim = claims.get(hash) ?? { users: 0 };
  claims.set(hash, claim);
  if (claim.users++ === 0) void load(hash, claim);
  return () => setTimeout(() => --claim.users === 0 && free(hash), GRACE_MS);
}

/** Uploaded models by their hashes. Each is loaded once, however many use it, and freed when none does. */
export function useSculptures(hashes: string[]): Sculptures {
  const wanted = unique(hashes).toSorted().join();
  useEffect(() => {
    const releases = wanted ? wanted.split(',').map(hold) : [];
    return () => releases.forEach((release) => release());
  }, [wanted]);
  return useLoadedSculptures();
}

export const useSculpture = (hash: string | undefined): Loaded<Sculpture> =>
  useSculptures(hash ? [hash] : [])[hash ?? ''] ?? {};
