import { FaceView } from '../face-view';
import { faceOf, type Printed } from './face-of';

/** `size` is its width in CSS pixels; without one it fills its parent. A null card shows its back. */
export function CardFace({ card, size }: { card: Printed | null; size?: number }) {
  return <FaceView face={card && faceOf(card)} size={size} />;
}
