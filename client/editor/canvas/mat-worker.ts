import { expose, transfer } from 'comlink';
import { paintLamplight, paintMat, paintPlane } from '#models/scenery/scenery';
import type { Field } from '#shared/skirmish/terms';

async function paint(field: Field, picture: ImageBitmap | undefined) {
  const sheet = field.theatre === 'space' ? paintPlane(field, field.pieces) : paintMat(field, field.pieces, picture);
  const mat = await createImageBitmap(sheet);
  const lamplight = await createImageBitmap(paintLamplight(field, field.pieces));
  return transfer({ mat, lamplight }, [mat, lamplight]);
}

export type MatPainter = typeof paint;

expose(paint);
