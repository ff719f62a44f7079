import type { ItemFile, Save, StoredItem } from '#shared/protocol/hangar';
import { Rejection } from '../net/api';
import { hangarApi } from '../net/hangar-api';
import { dropDraft, keepDraft } from './drafts';
import { copyOf, randomId, titleOf } from './files';
import { show, useHangar } from './state';

const PAUSE_MS = 500;
const RETRY_MS = 3000;

const { getState, setState } = useHangar;
const writer = randomId();
let serial = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let sending: Promise<void> | undefined;

function sendAfter(wait: number): void {
  clearTimeout(timer);
  timer = setTimeout(flush, wait);
}

function forget(saves: Save[]): void {
  saves.forEach(dropDraft);
  setState(({ unsaved }) => ({ unsaved: unsaved.filter(({ save }) => !saves.includes(save)) }));
}

/** Shows an edit at once, and saves it when typing pauses. No file deletes the item. */
export function write(id: string, file: ItemFile | null): void {
  const { unsaved, revisions } = getState();
  const outdated = unsaved.filter(({ save, refused }) => save.id === id && (refused || save.writer === writer));
  // A drag edits a large map many times a second, so this tab's own draft is overwritten without being read.
  for (const { save } of outdated) if (save.writer !== writer) dropDraft(save);
  const save = { id, file, base: revisions[id] ?? 0, writer, serial: ++serial };
  const fresh = { save, onlyInTab: !keepDraft(save) };
  show(id, file);
  setState((state) => ({ unsaved: [...state.unsaved.filter((entry) => !outdated.includes(entry)), fresh] }));
  sendAfter(PAUSE_MS);
}

function acknowledge(sent: Save, revision: number): void {
  forget([sent]);
  setState(({ revisions, tokens, unsaved }) => ({
    tokens: sent.file ? tokens : { ...tokens, [sent.id]: null },
    revisions: { ...revisions, [sent.id]: revision },
    // An edit made while that one was on its way follows from it. A deletion may have made room for what was refused.
    unsaved: unsaved.map((entry) => {
      const { save, onlyInTab } = entry;
      if (save.id === sent.id && save.writer === writer) return { save: { ...save, base: revision }, onlyInTab };
      return sent.file ? entry : { save, onlyInTab };
    }),
  }));
}

/** The other version stays where it is, and ours goes on as a copy. */
function keepBoth(sent: Save, theirs: StoredItem): void {
  const { id } = theirs;
  const later = getState().unsaved.find(({ save }) => save.id === id && save.writer === writer)?.save;
  const { file } = later ?? sent;
  const copy = file && { id: randomId(), file: copyOf(file, 'my version') };
  if (copy) write(copy.id, copy.file);
  forget(later ? [sent, later] : [sent]);
  show(id, theirs.file, theirs.updatedAt);
  const outcome = copy ? `Both are kept: this one is now “${titleOf(copy.file)}”.` : 'So it has not been deleted.';
  setState(({ revisions, histories, movedTo, removed, notices }) => ({
    revisions: { ...revisions, [id]: theirs.revision },
    histories: { ...histories, [id]: undefined },
    movedTo: { ...movedTo, [id]: copy?.id },
    removed: removed.filter((item) => item.id !== id),
    notices: [...notices, `“${titleOf(theirs.file)}” was changed in another tab or on another device. ${outcome}`],
  }));
}

function markRefused(save: Save, refused: string): void {
  setState(({ unsaved }) => ({
    unsaved: unsaved.map((entry) => (entry.save === save ? { ...entry, refused } : entry)),
  }));
}

const waiting = () => getState().unsaved.flatMap(({ save, refused }) => (refused ? [] : save));

async function sendAll(): Promise<void> {
  for (let [save] = waiting(); save; [save] = waiting()) {
    try {
      const receipt = await hangarApi.save(save);
      if ('conflict' in receipt) keepBoth(save, receipt.conflict);
      else acknowledge(save, receipt.revision);
    } catch (error) {
      if (!(error instanceof Rejection)) {
        setState({ away: true });
        return sendAfter(RETRY_MS);
      }
      markRefused(save, error.message);
    }
    setState({ away: false });
  }
}

/** Saves now, one item at a time. It settles when all is saved or refused, or the server is found to be away. */
export function flush(): Promise<void> {
  clearTimeout(timer);
  return (sending ??= sendAll().finally(() => (sending = undefined)));
}

/** A browser lets only 64 kB outlast the page. Anything more is still a draft, and is sent at the next visit. */
export function flushBeforeLeaving(): void {
  for (const save of waiting()) hangarApi.save(save, true).catch(() => undefined);
  void flush();
}
