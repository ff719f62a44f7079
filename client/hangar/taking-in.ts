import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Army } from '#shared/formats/army';
import type { Profile, Units } from '#shared/formats/profile';
import { isArmy, isUnits, type Item, type ItemFile } from '#shared/protocol/hangar';
import { withProfiles } from './embedding';
import { byId, profilesOf } from './files';
import { withIds } from './profile-ids';
import { canonical, isSame } from './same';
import { change, create, useHangar } from './store';

export interface Arrival extends Pick<Item, 'id' | 'file'> {
  outcome: 'added' | 'replaced' | 'already here';
}

const isImport = (file: ItemFile) => isUnits(file) && file.units.every(({ source }) => source !== undefined);

/** It comes from the profile's content, so the same profile gets the same id in every file and at every import. */
function freeId(profile: Profile, taken: ReadonlyMap<string, Profile>): string {
  const holder = taken.get(profile.id);
  if (!holder || isSame({ ...holder, source: Boolean(holder.source) }, { ...profile, source: Boolean(profile.source) }))
    return profile.id;
  const hash = bytesToHex(sha256(utf8ToBytes(canonical(profile))));
  return freeId({ ...profile, id: `custom-${hash.slice(0, 16)}` }, taken);
}

/** A profile from outside takes the place of a different one with its id only if both come in imports. */
function keptApart(file: Army | Units, items: Item[]): ItemFile {
  // An army may hold the last copy of a design that was deleted, or that came with it.
  const held = isArmy(file) ? [] : items.flatMap((item) => (isArmy(item.file) && item.file.profiles) || []);
  const ours = [...held, ...profilesOf(items)].filter(({ source }) => !(source && isImport(file)));
  const taken = new Map([...useHangar.getState().stock.profiles, ...byId(ours)]);
  const renamed = (before: Army | Units) => {
    const own = isArmy(before) ? (before.profiles ?? []) : before.units;
    return withIds(before, new Map(own.map((profile) => [profile.id, freeId(profile, taken)])));
  };
  // A profile whose swarm gets a new id is no longer the same as ours either.
  return renamed(renamed(file));
}

/** Adds a file from outside. A twin of an item is left out, and an import replaces the one of its name. */
export function takeIn(offered: ItemFile): Arrival {
  const { items } = useHangar.getState();
  const earlier = items.find(
    ({ file }) => isImport(offered) && isImport(file) && file.name && file.name === offered.name,
  );
  const apart = isArmy(offered) || isUnits(offered) ? keptApart(offered, items) : offered;
  const file = isArmy(apart) ? withProfiles(apart, profilesOf(items)) : apart;
  const twin = items.find((item) => item.file.name === file.name && isSame(item.file, file));
  if (twin) return { id: twin.id, file, outcome: 'already here' };
  if (!earlier) return { id: create(file), file, outcome: 'added' };
  change(earlier.id, file);
  return { id: earlier.id, file, outcome: 'replaced' };
}
