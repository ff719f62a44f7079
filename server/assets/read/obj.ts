import { decode } from '#shared/formats/read-file';
import { counting, linear, PRIMER, WHITE, type Look, type Part } from '../model';
import { picked } from '../shape/vertices';
import type { Surroundings } from '../sources';
import { damaged, grouped, limitTriangles, Unusable } from '../unusable';
import { limitMaterials, looksIn } from './mtl';
import { triangulated } from './polygon';
import { eachStatement, faultAt, numberIn } from './text';

const MOST_POINTS = 6_000_000;

/** For each corner of a material's triangles, its row in each list, or -1. */
type Corners = [positions: number[], uvs: number[], normals: number[]];

const LISTS = [
  { noun: 'vertex', width: 3 },
  { noun: 'texture point', width: 2 },
  { noun: 'normal', width: 3 },
];

function parse(text: string) {
  const [positions, uvs, normals, colours]: [number[], number[], number[], number[]] = [[], [], [], []];
  const lists = [positions, uvs, normals];
  const [materials, libraries] = [new Map<string, Corners>(), new Set<string>()];
  let [material, triangles, points] = ['', 0, 0];

  function addVertex(words: string[], offset: number) {
    const numbers = words.map(numberIn);
    const [x = NaN, y = NaN, z = NaN] = numbers;
    if (!Number.isFinite(x + y + z)) throw faultAt(text, offset, 'a vertex needs three numbers');
    positions.push(x, y, z);
    if (numbers.length >= 6) colours.push(numbers[3]!, numbers[4]!, numbers[5]!, 1);
  }

  function rowOf(word: string | undefined, list: number, offset: number): number {
    if (!word && list > 0) return -1;
    const { noun, width } = LISTS[list]!;
    const [number, rows] = [Number(word), lists[list]!.length / width];
    const row = number < 0 ? rows + number : number - 1;
    if (Number.isInteger(row) && row >= 0 && row < rows) return row;
    // The shape can do without the others.
    if (list > 0 && Number.isInteger(row)) return -1;
    throw faultAt(text, offset, `there is no ${noun} "${word?.slice(0, 20)}"`);
  }

  function addFace(words: string[], offset: number) {
    if (words.length < 3) throw faultAt(text, offset, 'a face needs three corners');
    limitTriangles((triangles += words.length - 2));
    const face: Corners = [[], [], []];
    for (const word of words) {
      const parts = word.split('/');
      for (let list = 0; list < 3; list++) face[list]!.push(rowOf(parts[list], list, offset));
    }
    if (!materials.has(material)) materials.set(material, [[], [], []]);
    const corners = materials.get(material)!;
    for (const place of triangulated(face[0], positions)) {
      for (let list = 0; list < 3; list++) corners[list]!.push(face[list]![place]!);
    }
  }

  eachStatement(text, (keyword, words, offset) => {
    if (keyword === 'v') addVertex(words, offset);
    else if (keyword === 'f') addFace(words, offset);
    else if (keyword === 'vt') uvs.push(numberIn(words[0]), 1 - numberIn(words[1] ?? '0'));
    else if (keyword === 'vn') normals.push(numberIn(words[0]), numberIn(words[1]), numberIn(words[2]));
    else if (keyword === 'usemtl') material = words.join(' ');
    else if (keyword === 'mtllib') libraries.add(words.join(' ').replaceAll('"', ''));
    limitMaterials(materials.size + libraries.size);
    if (keyword.startsWith('v') && ++points > MOST_POINTS)
      throw new Unusable(`An OBJ has at most ${grouped(MOST_POINTS)} vertices, normals and texture points in all.`);
  });
  return { positions, uvs, normals, colours, materials, libraries };
}

/** An OBJ has no mark at its end. Many vertices that no face uses are the sign that faces were lost. */
function checkWhole(text: string, vertices: number, materials: Iterable<Corners>, { warn }: Surroundings) {
  const isUsed = new Uint8Array(vertices);
  for (const [rows] of materials) for (const row of rows) isUsed[row] = 1;
  const unused = vertices - isUsed.reduce((used, one) => used + one, 0);
  if (unused === vertices) throw damaged('it has vertices but no faces');
  if (unused < Math.max(20, vertices / 50)) return;
  const sign = `${grouped(unused)} of its vertices are in no face`;
  if (!/[\r\n]$/.test(text.slice(-1))) throw damaged(`it stops in mid-line, and ${sign}`);
  warn(`The model may be cut off: ${sign}.`);
}

/** Scanners write a colour after each vertex, up to 1 or up to 255. */
function inLinearLight(colours: number[]): number[] {
  const full = colours.some((value) => value > 1.001) ? 255 : 1;
  return colours.map((value, at) => (at % 4 === 3 ? value : linear(value / full)));
}

export function readObj(bytes: Uint8Array, surroundings: Surroundings): Part[] {
  const text = decode(bytes);
  const { positions, uvs, normals, colours, materials, libraries } = parse(text);
  const vertices = positions.length / 3;
  if (vertices === 0) throw new Unusable('The file is not an OBJ model: it has no vertices.');
  checkWhole(text, vertices, materials.values(), surroundings);
  const looks = looksIn(libraries, surroundings);
  const paint = colours.length === vertices * 4 ? inLinearLight(colours) : undefined;
  const ifAll = (values: number[], width: number, rows: number[]) =>
    rows.includes(-1) ? undefined : picked(values, width, rows);

  return [...materials].map(([name, [rows, uvRows, normalRows]]) => {
    const look: Look = looks.get(name) ?? PRIMER;
    const isPainted = paint && !look.maps.colour;
    return {
      indices: counting(rows.length),
      positions: picked(positions, 3, rows),
      uvs: look.maps.colour && ifAll(uvs, 2, uvRows),
      normals: ifAll(normals, 3, normalRows),
      colours: isPainted ? picked(paint, 4, rows) : undefined,
      look: isPainted ? { ...look, colour: WHITE } : look,
    };
  });
}
