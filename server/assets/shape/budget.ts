import { sum } from '#shared/engine/collections';
import { MODEL_BUDGET } from '#shared/protocol/assets';
import { MAPS, trianglesIn, verticesIn, WHITE, type Look, type Mesh, type Part } from '../model';
import { areaOf, unitNormals, withCreasedNormals, withoutSlivers } from './faces';
import { sharesOf, simplified } from './simplify';
import { isTextured, untextured, withSmallTextures } from './textures';
import { joined, welded } from './vertices';

/** Parts that one draw call can draw, once their plain colours are moved to their vertices. */
function batchesOf(parts: Part[]): Part[][] {
  const ids = new Map<Uint8Array | undefined, number>();
  const idOf = (picture?: Uint8Array) => ids.get(picture) ?? ids.set(picture, ids.size).size - 1;
  const batches = new Map<string, Part[]>();
  for (const part of parts) {
    const { maps, glow, alpha } = part.look;
    const key = [MAPS.map((name) => idOf(maps[name])), glow, alpha].join();
    if (!batches.get(key)?.push(part)) batches.set(key, [part]);
  }
  return [...batches.values()];
}

/** The largest keep their textures. The rest make at most two more: the solid and the see-through. */
async function fewBatches(parts: Part[], warn: (warning: string) => void): Promise<Part[][]> {
  const batches = batchesOf(parts);
  if (batches.length <= MODEL_BUDGET.drawCalls) return batches;
  const kept = MODEL_BUDGET.drawCalls - 2;
  const ranked = batches
    .map((batch) => ({ batch, worth: isTextured(batch[0]!.look) ? sum(batch.map(areaOf)) : 0 }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ batch }) => batch);
  warn(`The model has ${batches.length} materials. All but ${kept} were turned into plain colours.`);
  return [...ranked.slice(0, kept), ...batchesOf(await untextured(ranked.slice(kept).flat(), warn))];
}

function tinted({ look, ...mesh }: Part): Mesh {
  const colours = mesh.colours?.slice() ?? new Float32Array(verticesIn(mesh) * 4).fill(1);
  for (let at = 0; at < colours.length; at++) colours[at]! *= look.colour[at % 4]!;
  return { ...mesh, colours };
}

function shaded(mesh: Mesh): Mesh {
  const solid = withoutSlivers(mesh);
  const normals = unitNormals(solid);
  return normals ? { ...solid, normals } : withCreasedNormals(solid);
}

async function merged(batch: Part[], triangles: number): Promise<Part> {
  const first = batch[0]!.look;
  const isOneColour = batch.every(({ look, colours }) => !colours && look.colour.join() === first.colour.join());
  const meshes = isOneColour ? batch : batch.map(tinted);
  const isLight = sum(batch.map(trianglesIn)) <= triangles;
  const mesh = isLight ? joined(meshes.map(shaded)) : shaded(await simplified(joined(meshes), triangles));
  const colour = isOneColour ? first.colour : WHITE;
  const look: Look = { ...first, colour, isDoubleSided: batch.some((part) => part.look.isDoubleSided) };
  return { ...welded(mesh), look };
}

/** A texture is no use without a place on it for each vertex, nor the other way round. */
function consistent(part: Part): Part {
  const isMapped = isTextured(part.look) && part.uvs?.every(Number.isFinite);
  const colours = part.colours?.every(Number.isFinite) ? part.colours : undefined;
  return isMapped ? { ...part, colours } : { ...part, colours, uvs: undefined, look: { ...part.look, maps: {} } };
}

/** The same model within the budget of draw calls, triangles and texture pixels. */
export async function toBudget(parts: Part[], warn: (warning: string) => void): Promise<Part[]> {
  const batches = await fewBatches(parts.filter(trianglesIn).map(consistent), warn);
  const counts = batches.map((batch) => sum(batch.map(trianglesIn)));
  const shares = sum(counts) > MODEL_BUDGET.triangles ? sharesOf(counts, MODEL_BUDGET.triangles) : counts;
  const kept: Part[] = [];
  for (const [at, batch] of batches.entries()) kept.push(await merged(batch, shares[at]!));
  return withSmallTextures(kept.filter(trianglesIn), warn);
}
