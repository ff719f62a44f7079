import type { StoredItem } from '#shared/protocol/hangar';
import { hangarApi } from '../net/hangar-api';
import { draftsLeft } from './drafts';
import { flush, flushBeforeLeaving } from './saving';
import { show, stockOf, useHangar } from './state';

const { getState, setState } = useHangar;
let loading: Promise<void> | undefined;

/** Takes the server's word for every item but those that this tab has edited since `before`, or has yet to save. */
function take(stored: StoredItem[], before: Record<string, number>): void {
  const { items, unsaved, revisions, histories } = getState();
  const isOurs = (id: string) => revisions[id] !== before[id] || unsaved.some(({ save }) => save.id === id);
  const news = stored.filter(
    ({ id, revision }) => !isOurs(id) && (revision !== revisions[id] || !items.some((item) => item.id === id)),
  );
  const isCurrent = (id: string) => stored.some((item) => item.id === id && !news.includes(item));
  setState({
    items: [
      ...news.map(({ id, file, updatedAt }) => ({ id, file, updatedAt })),
      ...items.filter(({ id }) => isOurs(id) || isCurrent(id)),
    ],
    revisions: { ...revisions, ...Object.fromEntries(news.map(({ id, revision }) => [id, revision])) },
    histories: { ...histories, ...Object.fromEntries(news.map(({ id }) => [id, undefined])) },
    tokens: Object.fromEntries(stored.map(({ id, token }) => [id, token])),
  });
}

/** Brings in what other tabs and devices have saved. */
async function refresh(): Promise<void> {
  const before = getState().revisions;
  take(await hangarApi.items(), before);
}

/** If it fails, the hangar stands as it was, and a save still finds any conflict. */
const refreshQuietly = () => void refresh().catch(() => undefined);

async function loadOnce(): Promise<void> {
  const stock = stockOf(await hangarApi.stock());
  setState({ stock, unsaved: draftsLeft().map((save) => ({ save })) });
  await flush();
  const left = getState().unsaved.map(({ save }) => save);
  setState({ revisions: Object.fromEntries(left.map(({ id, base }) => [id, base])) });
  for (const { id, file } of left) show(id, file);
  await refresh();
  setState({ loaded: true });

  addEventListener('focus', refreshQuietly);
  addEventListener('online', flush);
  addEventListener('pagehide', flushBeforeLeaving);
  addEventListener('visibilitychange', () => (document.hidden ? flushBeforeLeaving() : refreshQuietly()));
}

/** The first call also sends whatever a closed tab left unsaved. Later ones only look for news. */
export async function loadHangar(): Promise<void> {
  if (getState().loaded) return refreshQuietly();
  await (loading ??= loadOnce().finally(() => (loading = undefined)));
}
