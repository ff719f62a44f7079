import { titleOf } from './files';
import { flush } from './saving';
import { itemNow, useHangar } from './state';

/** The server plays from its own copy of an item, so that must be the one on the screen. */
export async function saved(id: string): Promise<void> {
  await flush();
  const [left, item] = [useHangar.getState().unsaved.find(({ save }) => save.id === id), itemNow(id)];
  if (left && item)
    throw new Error(`${titleOf(item.file)} is not saved. ${left.refused ?? 'The server cannot be reached.'}`);
}
