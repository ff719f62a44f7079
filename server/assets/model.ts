/** Red, green, blue and opacity, in linear light. */
export type Colour = [number, number, number, number];

export const MAPS = ['colour', 'bumps'] as const;

/** As much of a material as a painted miniature needs. */
export interface Look {
  colour: Colour;
  glow: [number, number, number];
  /** Pictures, as their files' bytes. The same picture is always the same array. */
  maps: Partial<Record<(typeof MAPS)[number], Uint8Array>>;
  /** In glTF's own codes. */
  sampler?: { wrapS: 10497 | 33071 | 33648; wrapT: 10497 | 33071 | 33648; magFilter: 9728 | 9729 | null };
  alpha: 'OPAQUE' | 'MASK' | 'BLEND';
  isDoubleSided: boolean;
}

/** Triangles, in the file's own axes and units. Every vertex is used by one. */
export interface Mesh {
  indices: Uint32Array;
  positions: Float32Array;
  normals?: Float32Array;
  uvs?: Float32Array;
  colours?: Float32Array;
}

/** How many numbers a vertex has of each. */
export const WIDTHS = { positions: 3, normals: 3, uvs: 2, colours: 4 };

export type Attribute = keyof typeof WIDTHS;

export const ATTRIBUTES = Object.keys(WIDTHS) as Attribute[];

export interface Part extends Mesh {
  look: Look;
}

export const WHITE: Colour = [1, 1, 1, 1];

/** For what comes unpainted. Such files often have faces that are wound the wrong way, so both sides are drawn. */
export const PRIMER: Look = {
  colour: [0.45, 0.46, 0.48, 1],
  glow: [0, 0, 0],
  maps: {},
  alpha: 'OPAQUE',
  isDoubleSided: true,
};

export const linear = (shown: number): number => (shown <= 0.04045 ? shown / 12.92 : ((shown + 0.055) / 1.055) ** 2.4);

export const trianglesIn = ({ indices }: Mesh): number => indices.length / 3;

export const verticesIn = ({ positions }: Mesh): number => positions.length / 3;

export function counting(length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let at = 0; at < length; at++) numbers[at] = at;
  return numbers;
}

export const sizeOf = (meshes: Mesh[]): number[] =>
  [0, 1, 2].map((axis) => {
    let [least, most] = [Infinity, -Infinity];
    for (const { positions } of meshes) {
      for (let at = axis; at < positions.length; at += 3) {
        least = Math.min(least, positions[at]!);
        most = Math.max(most, positions[at]!);
      }
    }
    return most - least;
  });
