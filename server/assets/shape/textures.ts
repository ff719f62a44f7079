import { sum } from '#shared/engine/collections';
import { MODEL_BUDGET } from '#shared/protocol/assets';
import { linear, MAPS, verticesIn, type Look, type Part } from '../model';
import { within, withPicture } from '../picture';

const UNREADABLE = 'A texture is damaged, or is not a PNG, JPEG or WebP, so it was left out.';
const SWATCH = 64;

type Warn = (warning: string) => void;

const picturesOf = ({ maps }: Look) => MAPS.flatMap((name) => maps[name] ?? []);

export const isTextured = (look: Look): boolean => picturesOf(look).length > 0;

/** Trades each part's texture for colours at its vertices, so that they can all be drawn together. */
export async function untextured(parts: Part[], warn: Warn): Promise<Part[]> {
  const swatches = new Map<Uint8Array | undefined, Buffer | undefined>();
  for (const picture of new Set(parts.flatMap(({ look }) => look.maps.colour ?? []))) {
    const swatch = await withPicture(picture, (image) =>
      image.resize(SWATCH, SWATCH, { fit: 'fill' }).toColourspace('srgb').ensureAlpha().raw().toBuffer(),
    );
    if (!swatch) warn(UNREADABLE);
    swatches.set(picture, swatch);
  }
  const cell = (share: number) => Math.floor((share - Math.floor(share * 0.9999)) * (SWATCH - 0.01)) % SWATCH;
  return parts.map(({ uvs, ...part }) => {
    const swatch = swatches.get(part.look.maps.colour);
    const alpha = part.look.alpha === 'BLEND' ? 'BLEND' : 'OPAQUE';
    const look: Look = { ...part.look, maps: {}, glow: [0, 0, 0], alpha };
    if (!swatch || !uvs) return { ...part, look };
    const colours = new Float32Array(verticesIn(part) * 4).map((_, at) => {
      const [vertex, channel] = [Math.floor(at / 4), at % 4];
      const shown = (swatch[(cell(uvs[vertex * 2 + 1]!) * SWATCH + cell(uvs[vertex * 2]!)) * 4 + channel] ?? 255) / 255;
      return (channel < 3 ? linear(shown) : shown) * (part.colours?.[at] ?? 1);
    });
    return { ...part, colours, look };
  });
}

/** The longest side at which all of these fit the budget together. */
async function sideFor(pictures: Uint8Array[]): Promise<number> {
  const sizes = await Promise.all(pictures.map((picture) => withPicture(picture, (image) => image.metadata())));
  const pixelsAt = (side: number) =>
    sum(sizes.map((size) => (size ? Math.min(size.width, side) * Math.min(size.height, side) : 0)));
  let side = MODEL_BUDGET.textureSide;
  while (pixelsAt(side) > MODEL_BUDGET.texturePixels) side /= 2;
  return side;
}

/** As JPEG, or as PNG where it is seen through. */
export async function withSmallTextures(parts: Part[], warn: Warn): Promise<Part[]> {
  const pictures = [...new Set(parts.flatMap(({ look }) => picturesOf(look)))];
  const side = await sideFor(pictures);
  const shrunk = new Map<Uint8Array | undefined, Uint8Array | undefined>();
  for (const picture of pictures) {
    const isSeenThrough = parts.some(({ look }) => look.maps.colour === picture && look.alpha !== 'OPAQUE');
    const small = await withPicture(picture, async (image) => {
      if (isSeenThrough) return within(image, side).png().toBuffer();
      return within(image.removeAlpha(), side).jpeg({ quality: 88, chromaSubsampling: '4:4:4' }).toBuffer();
    });
    if (!small) warn(UNREADABLE);
    shrunk.set(picture, small);
  }
  return parts.map(({ look, ...mesh }) => ({
    ...mesh,
    look: { ...look, maps: Object.fromEntries(MAPS.map((name) => [name, shrunk.get(look.maps[name])])) },
  }));
}
