import { CanvasTexture } from 'three';
import type { Face } from './spread';

interface Entry {
  texture: CanvasTexture | null;
  painting: AbortController;
}

/** One texture for each face, painted when it is first wanted. */
export class FaceTextures {
  private readonly entries = new Map<string, Entry>();
  private readonly pixelsWide: number;
  private readonly onPainted: () => void;

  constructor(pixelsWide: number, onPainted: () => void) {
    this.pixelsWide = pixelsWide;
    this.onPainted = onPainted;
  }

  /** Null until it has been painted. */
  of({ key, paint }: Face): CanvasTexture | null {
    const known = this.entries.get(key);
    if (known) return known.texture;
    const entry: Entry = { texture: null, painting: new AbortController() };
    const { signal } = entry.painting;
    const onRepaint = () => {
      if (entry.texture) entry.texture.needsUpdate = true;
      this.onPainted();
    };
    this.entries.set(key, entry);
    paint(this.pixelsWide, { signal, onRepaint }).then((canvas) => {
      if (signal.aborted) return;
      entry.texture = Object.assign(new CanvasTexture(canvas), { anisotropy: 4 });
      this.onPainted();
    }, reportError);
    return null;
  }

  keepOnly(keys: Set<string | undefined>): void {
    for (const [key, { texture, painting }] of this.entries) {
      if (keys.has(key)) continue;
      painting.abort();
      texture?.dispose();
      this.entries.delete(key);
    }
  }

  dispose(): void {
    this.keepOnly(new Set());
  }
}
