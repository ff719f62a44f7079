/** What a model can be made of. */
export const MODEL_FILES = ['.glb', '.gltf', '.stl', '.obj', '.zip', '.bin', '.mtl', '.png', '.jpg', '.jpeg', '.webp'];

interface Wanted {
  /** Entries in all the folders. */
  most: number;
  /** What to do about more. */
  advice: string;
  /** Of the files in folders that are taken. All are, unless given. */
  endings?: string[];
}

const OF_A_MODEL: Wanted = { most: 500, advice: 'Drop the model’s own.', endings: MODEL_FILES };

async function entriesIn(folder: FileSystemDirectoryEntry, most: number): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  // A reader gives a long listing a part at a time.
  while (entries.length <= most) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) break;
    entries.push(...more);
  }
  return entries;
}

/** The files of a drop, with those in its folders that are wanted. Call it before the event returns. */
export async function droppedFiles({ items, files }: DataTransfer, wanted = OF_A_MODEL): Promise<File[]> {
  const { most, advice, endings = [''] } = wanted;
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  const found: File[] = [];
  for (const entry of entries) {
    const name = entry.name.toLowerCase();
    if (entries.length > most) throw new Error(`That folder holds over ${most} files. ${advice}`);
    if (name.startsWith('.')) continue;
    if (entry.isDirectory) entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry, most)));
    else if (endings.some((ending) => name.endsWith(ending))) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      // Named by its path, since side files in different folders may share a name.
      found.push(new File([file], entry.fullPath.slice(1)));
    }
  }
  return found;
}
