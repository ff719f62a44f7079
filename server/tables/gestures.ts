import type { SeenGesture } from '#shared/protocol/messages';
import type { Gesture } from '#shared/protocol/requests';
import type { Guest } from './audience';

/** What each guest's hands are doing, passed on to the others and kept for those who come later. */
export class Gestures {
  private readonly latest = new Map<Guest, SeenGesture>();
  private gesturers = 0;

  constructor(private readonly everyone: () => Iterable<Guest>) {}

  show(guest: Guest, speaker: Pick<SeenGesture, 'name' | 'seat'>, gesture: Gesture): void {
    const seen = { ...speaker, connection: this.latest.get(guest)?.connection ?? ++this.gesturers, gesture };
    this.latest.set(guest, seen);
    this.passOn(guest, seen);
  }

  withdraw(guest: Guest): void {
    const seen = this.latest.get(guest);
    this.latest.delete(guest);
    if (seen) this.passOn(guest, { ...seen, gesture: null });
  }

  showAllTo(guest: Guest): void {
    for (const seen of this.latest.values()) guest.send('gesture', seen);
  }

  private passOn(guest: Guest, seen: SeenGesture): void {
    for (const other of this.everyone()) if (other !== guest) other.send('gesture', seen);
  }
}
