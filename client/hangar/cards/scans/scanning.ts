import { create } from 'zustand';
import { range } from '#shared/engine/collections';
import { matchScans } from '#shared/formats/card-files/scans';
import { isCardList } from '#shared/protocol/hangar';
import { Rejection } from '../../../net/api';
import { randomId } from '../../files';
import { itemNow } from '../../state';
import { allot, gather } from './gathering';
import { refuseIfLarge, sendScan, withScans } from './sending';

const AT_ONCE = 3;
/** The list takes them so many at a time, so that a closed tab loses few. */
const BATCH = 25;

export interface Scanning {
  /** Null once it has ended. */
  cancel: (() => void) | null;
  matched: number;
  tried: number;
  added: number;
  problems: string[];
  unmatched: string[];
}

/** By card list. It outlasts the page, as the uploads do. */
export const useScanning = create<Record<string, Scanning | undefined>>(() => ({}));

export async function addScans(id: string, files: File[] | Promise<File[]>): Promise<void> {
  const list = itemNow(id)?.file;
  if (!list || !isCardList(list) || useScanning.getState()[id]?.cancel) return;
  const [stopping, merge, hashes] = [new AbortController(), randomId(), new Map<string, string>()];
  let state: Scanning = { cancel: () => stopping.abort(), matched: 0, tried: 0, added: 0, problems: [], unmatched: [] };
  const tell = (news: Partial<Scanning>) => useScanning.setState({ [id]: (state = { ...state, ...news }) });
  const fault = (problem: string) => tell({ problems: [...state.problems, problem] });
  function keep() {
    withScans(id, hashes, merge);
    hashes.clear();
  }

  tell({});
  try {
    const { pictures, problems } = await gather(await files);
    const names = pictures.map(({ name }) => name);
    const { allotted, unmatched } = allot(pictures, matchScans(names, list.cards));
    tell({ matched: allotted.size, problems, unmatched });
    const queue = allotted.entries();
    const work = async () => {
      for (const [number, picture] of queue) {
        if (stopping.signal.aborted) return;
        try {
          refuseIfLarge(picture);
          hashes.set(number, await sendScan(picture.read(), stopping.signal));
          tell({ added: state.added + 1 });
        } catch (error) {
          if (stopping.signal.aborted) return;
          fault(`${picture.name} was not added. ${(error as Error).message}`);
          if (!(error instanceof Rejection)) stopping.abort();
        }
        tell({ tried: state.tried + 1 });
        if (hashes.size >= BATCH) keep();
      }
    };
    await Promise.all(range(AT_ONCE).map(work));
  } catch (error) {
    fault((error as Error).message);
  }
  keep();
  tell({ cancel: null });
}
