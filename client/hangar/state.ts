import { create } from 'zustand';
import type { Item, ItemFile, Save, Stock, StockEntries } from '#shared/protocol/hangar';

export type { Stock };

export const stockOf = (entries: Partial<StockEntries>): Stock => ({
  profiles: new Map(entries.profiles),
  weapons: new Map(entries.weapons),
  aces: new Map(entries.aces),
  armies: new Map(entries.armies),
  terrain: new Map(entries.terrain),
  maps: new Map(entries.maps),
  scenarios: new Map(entries.scenarios),
  'ms-war': new Map(entries['ms-war']),
  'gundam-war': new Map(entries['gundam-war']),
  decks: new Map(entries.decks),
  campaignMaps: new Map(entries.campaignMaps),
});

export interface History {
  past: ItemFile[];
  future: ItemFile[];
  /** The key of the last change, which the next joins if it has the same. */
  merge?: string | undefined;
}

export interface Unsaved {
  save: Save;
  /** Why the server will not take it. */
  refused?: string;
  /** The browser had no room for its draft. */
  onlyInTab?: boolean | undefined;
}

export interface Hangar {
  loaded: boolean;
  stock: Stock;
  items: Item[];
  /** By item, as are the next three. The revision that this tab last saw. */
  revisions: Record<string, number>;
  /** For its share link. */
  tokens: Record<string, string | null>;
  histories: Record<string, History | undefined>;
  /** The copy in which this tab's edits went on after a conflict. */
  movedTo: Record<string, string | undefined>;
  /** The oldest first. */
  unsaved: Unsaved[];
  /** The last try to save did not reach the server. */
  away: boolean;
  /** Deletions that can still be undone. */
  removed: Item[];
  notices: string[];
}

export const useHangar = create<Hangar>(() => ({
  loaded: false,
  stock: stockOf({}),
  items: [],
  revisions: {},
  tokens: {},
  histories: {},
  movedTo: {},
  unsaved: [],
  away: false,
  removed: [],
  notices: [],
}));

export const notify = (notice: string): void =>
  useHangar.setState(({ notices }) => ({ notices: [...notices, notice] }));

export const itemNow = (id: string): Item | undefined => useHangar.getState().items.find((item) => item.id === id);

/** Puts an item in its place, or first if it is new. No file takes it away. */
export function show(id: string, file: ItemFile | null, updatedAt = new Date().toISOString()): void {
  useHangar.setState(({ items }) => {
    if (!file) return { items: items.filter((item) => item.id !== id) };
    const shown = { id, file, updatedAt };
    return { items: itemNow(id) ? items.map((item) => (item.id === id ? shown : item)) : [shown, ...items] };
  });
}
