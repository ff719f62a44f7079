import type { Army } from '#shared/formats/army';
import type { Item, ItemFile, Receipt, Save, StockEntries, StoredItem } from '#shared/protocol/hangar';
import { call } from './api';

const items = () => call<StoredItem[]>('/hangar/items');

export type ArmyItem = Item & { file: Army };

export const hangarApi = {
  items,
  /** The newest first. */
  armies: async () =>
    (await items()).filter((item): item is StoredItem & ArmyItem => item.file.format === 'sortie/army'),
  stock: () => call<StockEntries>('/hangar/stock'),
  save: (save: Save, keepalive = false) => call<Receipt>('/hangar/items', save, keepalive),
  share: (id: string, shared: boolean) => call<{ token: string | null }>('/hangar/sharing', { id, shared }),
  shared: (token: string) => call<ItemFile>('/hangar/shared', { token }),
};
