import { SCAN_SIDE } from '#shared/protocol/assets';
import { isCardList } from '#shared/protocol/hangar';
import { Rejection } from '../../../net/api';
import { upload } from '../../../net/assets-api';
import { itemNow } from '../../state';
import { change } from '../../store';
import { LARGEST_PICTURE } from './gathering';

async function shrunk(picture: Blob): Promise<Blob> {
  const image = await createImageBitmap(picture).catch(() => {
    throw new Rejection('It is damaged, or is not a picture.');
  });
  const scale = Math.min(1, SCAN_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot shrink pictures.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  // Not every browser writes WebP. The server does that.
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
}

export function refuseIfLarge({ size }: { size: number }): void {
  if (size > LARGEST_PICTURE) throw new Rejection(`A picture is at most ${LARGEST_PICTURE / 1e6} MB.`);
}

/** Gives its hash. A Rejection is the fault of this picture alone. */
export async function sendScan(picture: Blob, signal?: AbortSignal): Promise<string> {
  refuseIfLarge(picture);
  return (await upload([new File([await shrunk(picture)], 'scan.jpg')], { isScan: true, signal })).hash;
}

/** The hashes are by card number. The list is taken as it is now, as it may have been edited meanwhile. */
export function withScans(id: string, hashes: ReadonlyMap<string, string>, merge?: string): void {
  const list = itemNow(id)?.file;
  if (!list || !isCardList(list) || hashes.size === 0) return;
  const cards = list.cards.map((card) => {
    const scan = hashes.get(card.number);
    return scan ? { ...card, scan } : card;
  });
  change(id, { ...list, cards }, merge);
}
