import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import { type ImportContent, type Reading, refused } from '../imported';
import { isCustom } from '../profile';
import { decode } from '../read-file';
import { isArchive, unpack } from './archive';
import { readCatalogue } from './catalogue';
import { MOST_EXPANDED, TooManyLinks } from './links';
import { readRoster } from './roster';
import { whyForeign } from './system';
import { type Element, readXml } from './xml';

const ROOTS = ['gameSystem', 'catalogue', 'roster'];

/** Unpacks and parses one file. Its links are followed only once all the files are open. */
export function openBattleScribe(bytes: Uint8Array): Element | Refusal {
  const plain = isArchive(bytes) ? unpack(bytes) : bytes;
  const root = isRefusal(plain) ? plain : readXml(decode(plain));
  if (isRefusal(root) || ROOTS.includes(root.name)) return root;
  return refuse(`The file is XML, but not BattleScribe’s: it opens with <${root.name.slice(0, 40)}>.`);
}

export function readBattleScribe(root: Element, others: Element[], content: ImportContent): Reading {
  const kind = root.name === 'roster' ? 'army' : 'units';
  const foreign = whyForeign(root, others);
  if (foreign) return refused(kind, foreign.refused);
  const stock = [...content.profiles.values()].filter((profile) => !isCustom(profile));
  try {
    if (kind === 'army') return readRoster(root, content, stock);
    const data = others.filter(({ name }) => name !== 'roster');
    return readCatalogue(root, data, content, stock);
  } catch (error) {
    if (error instanceof RangeError) return refused(kind, 'The file is nested too deeply to be BattleScribe’s.');
    if (!(error instanceof TooManyLinks)) throw error;
    return refused(kind, `The file’s links expand past the limit of ${MOST_EXPANDED.toLocaleString('en')} elements.`);
  }
}
