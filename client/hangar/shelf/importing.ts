import { wrap } from 'comlink';
import { create } from 'zustand';
import { rankedBy } from '#shared/engine/collections';
import { LARGEST_IMPORT, type Imported, type importFiles } from '#shared/formats/hangar-file';
import { overLimit } from '#shared/formats/read-file';
import { isUnits } from '#shared/protocol/hangar';
import { byId, cardListsOf, profilesOf } from '../files';
import { notify, useHangar } from '../state';
import { takeIn, type Arrival } from '../taking-in';
import { withAssetsSent, type Sending } from './sending-assets';

const MOST_AT_ONCE = 40;

export interface Report extends Pick<Imported, 'name' | 'problems' | 'warnings'> {
  arrivals: Arrival[];
}

interface Importing {
  busy: boolean;
  /** While a file's models and pictures go to the server. */
  sending: (Sending & { name: string; skip(): void }) | null;
  reports: Report[];
}

/** It outlasts the page, so that a player can look at what came in and return to the report. */
export const useImport = create<Importing>(() => ({ busy: false, sending: null, reports: [] }));

const failed = (name: string, problem: string): Imported => ({ name, files: [], problems: [problem], warnings: [] });

async function bytesOf(file: File): Promise<{ name: string; bytes: Uint8Array } | Imported> {
  if (file.size > LARGEST_IMPORT) return failed(file.name, overLimit(LARGEST_IMPORT).refused);
  return file.arrayBuffer().then(
    (buffer) => ({ name: file.name, bytes: new Uint8Array(buffer) }),
    () => failed(file.name, 'It could not be read. If it is a folder, drop the files in it.'),
  );
}

/** Reads the files together, as they may refer to each other, and in a worker, as a game system takes seconds. */
export async function readFiles(files: File[]): Promise<Imported[]> {
  if (files.length > MOST_AT_ONCE) {
    return [failed(`${files.length} files`, `At most ${MOST_AT_ONCE} files can be imported at once.`)];
  }
  const opened = await Promise.all(files.map(bytesOf));
  const inputs = opened.filter((each) => 'bytes' in each);
  const { stock, items } = useHangar.getState();
  const profiles = new Map([...stock.profiles, ...byId(profilesOf(items))]);
  const worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
  const read = await Promise.race([
    wrap<typeof importFiles>(worker)(inputs, { ...stock, profiles, cardLists: cardListsOf(items) }),
    new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('it could not be fetched from the server')));
    }),
  ]).catch(({ message }: Error) => inputs.map(({ name }) => failed(name, `The importer stopped: ${message}.`)));
  worker.terminate();
  return [...read, ...opened.filter((each) => 'files' in each)];
}

/** A game system goes in before its smaller catalogues, which have the last word, and all before the armies. */
function keepAndReport(imported: Imported[]): void {
  const all = imported.flatMap(({ files }) => files);
  const inOrder = rankedBy(all, (file) => (isUnits(file) ? file.units.length : -1));
  const arrivals = new Map(inOrder.map((file) => [file, takeIn(file)]));
  const reports = imported.map(({ files, ...rest }) => ({
    ...rest,
    arrivals: files.flatMap((file) => arrivals.get(file) ?? []),
  }));
  useImport.setState({ reports: rankedBy(reports, ({ problems }) => Math.sign(problems.length)) });
}

/** Takes in what was read, after uploading its models and pictures. */
export async function bringIn(reading: Imported[] | Promise<Imported[]>): Promise<void> {
  useImport.setState({ busy: true, reports: [] });
  const [skipping, ready] = [new AbortController(), [] as Imported[]];
  try {
    for (const imported of await reading) {
      const onProgress = (sending: Sending) =>
        useImport.setState({ sending: { ...sending, name: imported.name, skip: () => skipping.abort() } });
      ready.push(await withAssetsSent(imported, { onProgress, signal: skipping.signal }));
    }
    keepAndReport(ready);
  } finally {
    useImport.setState({ busy: false, sending: null });
  }
}

export async function importIntoHangar(files: File[]): Promise<void> {
  if (files.length === 0) return;
  if (useImport.getState().busy) return notify('An import is under way. Drop those files again when it has ended.');
  await bringIn(readFiles(files));
}
