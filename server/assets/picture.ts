import sharp, { type Sharp } from 'sharp';
import { MOST_UPLOAD_PIXELS, PICTURE_SIDE } from '#shared/protocol/assets';
import { isPicture } from './recognise';
import { Unusable } from './unusable';

// Each picture is read once, and the other cores belong to the tables.
sharp.cache(false);
sharp.concurrency(1);

/** Does the work on a picture, or gives nothing if it cannot be read. One that is too large is never decoded. */
export async function withPicture<T>(bytes: Uint8Array, work: (image: Sharp) => Promise<T>): Promise<T | undefined> {
  if (!isPicture(bytes)) return undefined;
  const image = sharp(bytes, { limitInputPixels: false, failOn: 'error' }).timeout({ seconds: 30 });
  const size = await image.metadata().catch(() => undefined);
  if (!size) return undefined;
  if (size.width * size.height > MOST_UPLOAD_PIXELS) {
    const limit = `${MOST_UPLOAD_PIXELS / 1e6} megapixels`;
    throw new Unusable(`A picture or texture is at most ${limit}, and this one is ${size.width} x ${size.height}.`);
  }
  return work(image).catch(() => undefined);
}

export const within = (image: Sharp, side: number): Sharp =>
  image.resize(side, side, { fit: 'inside', withoutEnlargement: true });

/** Upright, and without the camera's notes of where and when. */
export async function convertPicture(bytes: Uint8Array): Promise<Uint8Array> {
  const webp = await withPicture(bytes, (image) =>
    within(image.autoOrient(), PICTURE_SIDE).webp({ quality: 85 }).toBuffer(),
  );
  if (!webp) throw new Unusable('The picture is cut off or damaged, or is not a PNG, JPEG or WebP.');
  return webp;
}
