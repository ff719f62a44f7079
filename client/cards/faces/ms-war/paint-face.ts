import { paintFront, type Watch } from '../paint';
import { faceOf, type Printed } from './face-of';

/** For a texture: 5 wide by 7 high, with clear corners. Set `needsUpdate` in `onRepaint`, or the art never shows. */
export const paintFace = (card: Printed, pixelsWide: number, watch?: Watch): Promise<HTMLCanvasElement> =>
  paintFront(faceOf(card), pixelsWide, watch);
