/** Bytes in one upload, side files included. */
export const LARGEST_UPLOAD = 120_000_000;
export const MOST_UPLOAD_FILES = 200;
export const MOST_UPLOAD_TRIANGLES = 2_000_000;
/** Of a picture, or of one texture. */
export const MOST_UPLOAD_PIXELS = 70_000_000;

/** What a model is cut down to. */
export const MODEL_BUDGET = { triangles: 30_000, drawCalls: 8, textureSide: 1024, texturePixels: 4 * 1024 ** 2 };
/** The longer side of a stored picture, at most. */
export const PICTURE_SIDE = 2048;

/** The browser shrinks a card's scan to this longer side, and the server keeps none of more bytes than this. */
export const SCAN_SIDE = 880;
export const LARGEST_SCAN = 600_000;

/** What one player's list holds, counted as stored. Scans are on no list: a card holds its own. */
export const ASSET_QUOTA = { files: 200, bytes: 200_000_000 };
/** Bytes of one player's scans, and of uploads that they have taken off their list but are still in use. */
export const UNLISTED_QUOTA = 300_000_000;

export type AssetKind = 'model' | 'picture';

/** What is stored of an upload: a model as a plain GLB in the file's own axes and units, or a picture as WebP. */
export interface Asset {
  hash: string;
  kind: AssetKind;
  /** Of the file that it was made from. */
  name: string;
  bytes: number;
}

export interface Uploaded extends Asset {
  /** Of a model: how many it had, and how many were kept. */
  triangles?: { found: number; kept: number };
  warnings: string[];
}

export const assetPath = (hash: string): string => `/api/assets/${hash}`;
