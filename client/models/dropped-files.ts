/** What a model can be made of. */
export const MODEL_FILES = ['.glb', '.gltf', '.stl', '.obj', '.zip', '.bin', '.mtl', '.png', '.jpg', '.jpeg', '.webp'];

const MOST_ENTRIES = 500;

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  // A reader gives a long listing a part at a time.
  while (entries.length <= MOST_ENTRIES) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) break;
    entries.push(...more);
  }
  return entries;
}

/** The files of a drop, with those in its folders that could be part of a model. Call it before the event returns. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  const found: File[] = [];
  for (const entry of entries) {
    const name = entry.name.toLowerCase();
    if (entries.length > MOST_ENTRIES)
      throw new Error(`That folder holds over ${MOST_ENTRIES} files. Drop the model’s own.`);
    if (name.startsWith('.')) continue;
    if (entry.isDirectory) entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    else if (MODEL_FILES.some((ending) => name.endsWith(ending))) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      // Named by its path, since side files in different folders may share a name.
      found.push(new File([file], entry.fullPath.slice(1)));
    }
  }
  return found;
}
