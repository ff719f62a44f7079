import { decode } from '#shared/formats/read-file';
import { linear, PRIMER, type Look } from '../model';
import { labelOf, type Surroundings } from '../sources';
import { grouped, Unusable } from '../unusable';
import { eachStatement, numberIn } from './text';

/** What may come before a map's file name, such as `-s 1 1 1` or `-clamp on`. */
const OPTIONS = /^(-\w+( (on|off|[rgbmlz]|[-+.\d]+)(?= ))* )+/;

const MOST_MATERIALS = 10_000;

export function limitMaterials(count: number): void {
  if (count > MOST_MATERIALS) throw new Unusable(`An OBJ has at most ${grouped(MOST_MATERIALS)} materials.`);
}

function share(word: string | undefined, otherwise: number): number {
  const number = numberIn(word);
  return Number.isNaN(number) ? otherwise : Math.min(1, Math.max(0, number));
}

function readMtl(bytes: Uint8Array, looks: Map<string, Look>, { find, warn }: Surroundings): void {
  let look = structuredClone(PRIMER);
  eachStatement(decode(bytes), (keyword, words) => {
    if (keyword === 'newmtl') limitMaterials(looks.set(words.join(' '), (look = structuredClone(PRIMER))).size);
    if (keyword === 'kd' && !look.maps.colour)
      for (const at of [0, 1, 2]) look.colour[at] = linear(share(words[at] ?? words[0], 0.7));
    // Exporters disagree on which way these run, and nobody means a part to be wholly unseen.
    if (keyword === 'd') look.colour[3] = share(words.at(-1), 1) || 1;
    if (keyword === 'tr' && look.colour[3] === 1) look.colour[3] = 1 - share(words[0], 0) || 1;
    if (keyword === 'map_d') look.alpha = 'MASK';
    if (look.colour[3] < 1) look.alpha = 'BLEND';
    if (keyword !== 'map_kd') return;
    const name = words.join(' ').replace(OPTIONS, '').replaceAll('"', '');
    look.maps.colour = find(name);
    if (look.maps.colour) look.colour.fill(1, 0, 3);
    else warn(`The texture ${labelOf(name)} did not come with the model, so it was left out.`);
  });
}

/** The materials of an OBJ's `mtllib` lines, each of which is one name with spaces in it, or several names. */
export function looksIn(libraries: Iterable<string>, surroundings: Surroundings): Map<string, Look> {
  const [{ find, warn }, looks] = [surroundings, new Map<string, Look>()];
  for (const line of libraries) {
    for (const name of find(line) ? [line] : line.split(/(?<=\.mtl) /i)) {
      const bytes = find(name);
      if (bytes) readMtl(bytes, looks, surroundings);
      else warn(`${labelOf(name)} did not come with the model, so its colours are missing.`);
    }
  }
  return looks;
}
