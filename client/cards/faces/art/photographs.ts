import { nextTurn, pause } from '../turns';
import type { Art, Machine } from './art';
import type { Studio } from './studio/studio';

const WIDTHS = [256, 512, 1024];
/** About 40 MB. */
const MOST_PIXELS = 10_000_000;
const IDLE_MILLISECONDS = 30_000;

interface Order {
  art: Art;
  machine: Machine;
  width: number;
  signal: AbortSignal | undefined;
  deliver(photograph: HTMLCanvasElement | null): void;
}

/** The least recently used comes first. */
const album = new Map<string, HTMLCanvasElement>();
let orders: Order[] = [];
let working = false;
let studio: Promise<Studio | null> | undefined;
let closing: ReturnType<typeof setTimeout> | undefined;

const keyOf = (art: Art, width: number) => `${width} ${JSON.stringify(art)}`;
const widthFor = (pixelsWide: number) => WIDTHS.find((width) => width >= pixelsWide * 0.9) ?? Math.max(...WIDTHS);

function keep(key: string, photograph: HTMLCanvasElement): void {
  album.delete(key);
  album.set(key, photograph);
  let pixels = 0;
  for (const [each, { width, height }] of [...album].reverse()) {
    pixels += width * height;
    if (pixels > MOST_PIXELS) album.delete(each);
  }
}

/** The best that is to hand, and whether it is sharp enough for a card of this width. */
export function heldPhotograph(art: Art, pixelsWide: number): { photograph: HTMLCanvasElement; sharp: boolean } | null {
  const held = WIDTHS.filter((width) => album.has(keyOf(art, width)));
  const width = held.find((each) => each >= widthFor(pixelsWide)) ?? held.at(-1);
  if (!width) return null;
  const photograph = album.get(keyOf(art, width))!;
  keep(keyOf(art, width), photograph);
  return { photograph, sharp: width >= widthFor(pixelsWide) };
}

/** Null without WebGL. */
const openStudio = () => import('./studio/studio').then(({ Studio }) => new Studio()).catch(() => null);

async function develop({ art, machine, width }: Order): Promise<HTMLCanvasElement | null> {
  const held = heldPhotograph(art, width);
  if (held?.sharp) return held.photograph;
  const photograph = await (await (studio ??= openStudio()))?.photograph(art, machine, width);
  if (photograph) keep(keyOf(art, width), photograph);
  return photograph ?? null;
}

/** One at a time, with a pause between them for input and frames. An enlarged card goes first. */
async function work(): Promise<void> {
  working = true;
  clearTimeout(closing);
  while (orders.length > 0) {
    await pause();
    // Every face that is waiting is made readable first.
    await nextTurn();
    const [order, ...later] = orders.toSorted((one, other) => other.width - one.width);
    orders = later;
    order?.deliver(order.signal?.aborted ? null : await develop(order).catch(() => null));
    for (const { signal, deliver } of orders) if (signal?.aborted) deliver(null);
    orders = orders.filter(({ signal }) => !signal?.aborted);
  }
  working = false;
  closing = setTimeout(() => {
    void studio?.then((open) => open?.close());
    studio = undefined;
  }, IDLE_MILLISECONDS);
}

/** The miniature of an illustration, on a clear ground. Null if it has none, or it cannot be taken. */
export function orderPhotograph(art: Art, pixelsWide: number, signal?: AbortSignal): Promise<HTMLCanvasElement | null> {
  const { subject } = art;
  const machine = subject.kind === 'machine' ? subject : subject.kind === 'action' ? subject.actor : undefined;
  if (!machine) return Promise.resolve(null);
  return new Promise((deliver) => {
    orders.push({ art, machine, width: widthFor(pixelsWide), signal, deliver });
    if (!working) void work();
  });
}
