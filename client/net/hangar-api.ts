import type { ItemFile, Receipt, Save, StockEntries, StoredItem } from '#shared/protocol/hangar';
import { call } from './api';

export const hangarApi = {
  items: () => call<StoredItem[]>('/hangar/items'),
  stock: () => call<StockEntries>('/hangar/stock'),
  /** A request that is kept alive outlasts its page. */
  save: (save: Save, keepalive = false) => call<Receipt>('/hangar/items', save, { keepalive }),
  share: (id: string, shared: boolean) => call<{ token: string | null }>('/hangar/sharing', { id, shared }),
  shared: (token: string) => call<ItemFile>('/hangar/shared', { token }),
};
