import { assetPath } from '#shared/protocol/assets';
import { heldPhotograph, orderPhotograph } from './art/photographs';
import { CARD, type Face } from './face';
import { drawBack } from './layout/back';
import { drawFront, drawScan } from './layout/front';
import { font } from './layout/lettering';
import { box, inside, type Pen } from './pen';
import { nextTurn } from './turns';

export interface Watch {
  /** Called each time the canvas has been painted again, as its illustration or scan arrives. */
  onRepaint?(): void;
  /** Gives up whatever has not arrived. */
  signal?: AbortSignal;
}

const WIDEST = 2048;

/** A font that fails to load leaves the system's. */
const fontLoaded = () => document.fonts.load(font(700, 16)).catch(() => []);

function paintOn(canvas: HTMLCanvasElement, pixelsWide: number, draw: (pen: Pen) => void): void {
  canvas.width = Math.max(1, Math.min(WIDEST, Math.round(pixelsWide)));
  canvas.height = Math.round((canvas.width * CARD.height) / CARD.width);
  // Kept off the GPU, where hundreds of small paths are slow to draw if WebGL is emulated.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return;
  pen.scale(canvas.width / CARD.width, canvas.height / CARD.height);
  Object.assign(pen, { imageSmoothingQuality: 'high', textRendering: 'geometricPrecision' });
  inside(pen, box(0, 0, CARD.width, CARD.height, CARD.corner), () => draw(pen));
}

/** Null if it is missing. */
function loadScan(hash: string): Promise<HTMLImageElement | null> {
  const image = Object.assign(new Image(), { src: assetPath(hash) });
  return image.decode().then(
    () => image,
    () => null,
  );
}

/** Resolves as soon as the face can be read. Its pictures follow, on the same canvas. */
export async function paintFront(
  face: Face,
  pixelsWide: number,
  { onRepaint, signal }: Watch = {},
  canvas = document.createElement('canvas'),
): Promise<HTMLCanvasElement> {
  await fontLoaded();
  await nextTurn();
  if (signal?.aborted) return canvas;
  const held = heldPhotograph(face.art, pixelsWide);
  paintOn(canvas, pixelsWide, (pen) => drawFront(pen, face, held?.photograph ?? null));

  const repaint = (draw: (pen: Pen) => void) => {
    if (signal?.aborted) return;
    paintOn(canvas, pixelsWide, draw);
    onRepaint?.();
  };
  const addPictures = async () => {
    const scan = face.scan && (await loadScan(face.scan));
    if (scan) return repaint((pen) => drawScan(pen, face, scan));
    const photograph = !held?.sharp && (await orderPhotograph(face.art, pixelsWide, signal));
    if (photograph) repaint((pen) => drawFront(pen, face, photograph));
  };
  void addPictures();
  return canvas;
}

export async function paintBack(
  pixelsWide: number,
  canvas = document.createElement('canvas'),
): Promise<HTMLCanvasElement> {
  await fontLoaded();
  paintOn(canvas, pixelsWide, drawBack);
  return canvas;
}
