import { useShallow } from 'zustand/react/shallow';
import type { CardList } from '#shared/formats/cards';
import type { Profile } from '#shared/formats/profile';
import { isArmy, isCardList, isDeck, isUnits, type ItemFile } from '#shared/protocol/hangar';
import { editsBetween, following } from './cards/following';
import { isBehind, withProfiles } from './embedding';
import { copyOf, profilesOf, randomId } from './files';
import { write } from './saving';
import { itemNow, useHangar, type History } from './state';

export { useHangar, type Stock } from './state';

const MOST_UNDO_STEPS = 200;
const NO_HISTORY: History = { past: [], future: [] };

const { getState, setState } = useHangar;

/** Every design and import. */
export const useCustomProfiles = (): Profile[] => useHangar(useShallow(({ items }) => profilesOf(items)));

const historyOf = (id: string) => getState().histories[id] ?? NO_HISTORY;

const setHistory = (id: string, history: History) =>
  setState(({ histories }) => ({ histories: { ...histories, [id]: history } }));

/** A deck's history follows too, or an undo there would bring an old card back. */
function passOnEdits(before: CardList, after: CardList): void {
  const edits = editsBetween(before, after);
  const follow = (file: ItemFile) => (isDeck(file) && file.game === after.game ? following(file, edits) : file);
  for (const { id, file } of getState().items.filter((item) => isDeck(item.file))) {
    const [followed, history] = [follow(file), historyOf(id)];
    setHistory(id, { ...history, past: history.past.map(follow), future: history.future.map(follow) });
    if (followed !== file) write(id, followed);
  }
}

/** An army takes in the custom profiles that it uses, and a changed profile or card goes to whatever uses it. */
function put(id: string, file: ItemFile): void {
  if (isArmy(file)) return write(id, withProfiles(file, profilesOf(getState().items)));
  const before = itemNow(id)?.file;
  write(id, file);
  if (before && isCardList(before) && isCardList(file)) passOnEdits(before, file);
  if (!isUnits(file)) return;
  for (const item of getState().items) {
    if (isArmy(item.file) && isBehind(item.file, file.units)) put(item.id, item.file);
  }
}

export function create(file: ItemFile): string {
  const id = randomId();
  put(id, file);
  return id;
}

/** Changes in a row with the same `merge` key are one step to undo. */
export function change(id: string, file: ItemFile, merge?: string): void {
  const [before, history] = [itemNow(id)?.file, historyOf(id)];
  if (!before || before === file) return;
  const joins = merge !== undefined && merge === history.merge;
  setHistory(id, { past: joins ? history.past : [...history.past, before].slice(-MOST_UNDO_STEPS), future: [], merge });
  put(id, file);
}

export function undo(id: string): void {
  const [now, { past, future }] = [itemNow(id)?.file, historyOf(id)];
  const earlier = past.at(-1);
  if (!now || !earlier) return;
  setHistory(id, { past: past.slice(0, -1), future: [now, ...future] });
  put(id, earlier);
}

export function redo(id: string): void {
  const [now, { past, future }] = [itemNow(id)?.file, historyOf(id)];
  const [later, ...rest] = future;
  if (!now || !later) return;
  setHistory(id, { past: [...past, now], future: rest });
  put(id, later);
}

export const duplicate = (file: ItemFile): string => create(copyOf(file, 'copy'));

/** Armies and decks keep their own copy of a profile or card that is deleted. */
export function remove(id: string): void {
  const item = itemNow(id);
  if (!item) return;
  write(id, null);
  setState(({ removed }) => ({ removed: [...removed, item] }));
}

/** Undoes the last deletion. */
export function restore(): void {
  const { removed } = getState();
  const item = removed.at(-1);
  setState({ removed: removed.slice(0, -1) });
  if (item) put(item.id, item.file);
}
