import { unzipSync } from 'fflate';

export const PICTURE_ENDINGS = ['.jpg', '.jpeg', '.png', '.webp'];
export const MOST_SCAN_FILES = 20_000;
export const LARGEST_PICTURE = 30_000_000;
const LARGEST_ZIP = 1_000_000_000;

/** A picture that is read only if it is wanted. */
export interface Picture {
  name: string;
  size: number;
  read(): Blob;
}

export interface Gathered {
  pictures: Picture[];
  problems: string[];
}

const endsIn = (name: string, endings: string[]) => endings.some((ending) => name.toLowerCase().endsWith(ending));
const isClutter = (name: string) => /\/$|(^|\/)(__MACOSX\/|\.|(thumbs\.db|desktop\.ini)$)/i.test(name);

/** A file never unpacks to more than the size that the zip gives for it. */
function entriesOf(zip: Uint8Array): Picture[] {
  const entries: Picture[] = [];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      const read = () => {
        const [bytes] = Object.values(
          unzipSync(zip, { filter: (file) => file.name === name && file.originalSize === originalSize }),
        );
        return new Blob(bytes && [bytes as Uint8Array<ArrayBuffer>]);
      };
      entries.push({ name, size: originalSize, read });
      return false;
    },
  });
  return entries;
}

async function opened(file: File): Promise<Picture[] | string> {
  const name = file.webkitRelativePath || file.name;
  if (!endsIn(name, ['.zip'])) return [{ name, size: file.size, read: () => file }];
  if (file.size > LARGEST_ZIP) return `${name} is over ${LARGEST_ZIP / 1e9} GB. Unpack it, and drop the folder.`;
  try {
    return entriesOf(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return `${name} is cut off or damaged.`;
  }
}

/** The pictures among some files and inside their zips. */
export async function gather(files: File[]): Promise<Gathered> {
  const all = await Promise.all(files.map(opened));
  const found = all.flatMap((each) => (typeof each === 'string' ? [] : each)).filter(({ name }) => !isClutter(name));
  if (found.length > MOST_SCAN_FILES) {
    return { pictures: [], problems: [`That is ${found.length} files, and the limit is ${MOST_SCAN_FILES}.`] };
  }
  const others = found.filter(({ name }) => !endsIn(name, PICTURE_ENDINGS));
  return {
    pictures: found.filter(({ name }) => endsIn(name, PICTURE_ENDINGS)),
    problems: [
      ...all.filter((each) => typeof each === 'string'),
      ...others.map(({ name }) => `${name} is not a JPEG, PNG or WebP.`),
    ],
  };
}

/** One picture for each card that has any, by its number, and what is to be said of the rest. Two may share a name. */
export function allot(pictures: Picture[], matches: ReadonlyMap<string, string>) {
  const [allotted, unmatched] = [new Map<string, Picture>(), [] as string[]];
  for (const picture of pictures) {
    const number = matches.get(picture.name);
    const rival = number === undefined ? undefined : allotted.get(number);
    if (number === undefined) unmatched.push(`${picture.name} matches no card, or only one that has a better match.`);
    else if (rival) unmatched.push(`${picture.name} was left out, as ${rival.name} is already the scan of ${number}.`);
    else allotted.set(number, picture);
  }
  return { allotted, unmatched };
}
