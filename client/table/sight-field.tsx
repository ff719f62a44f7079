import { useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { CanvasTexture, NearestFilter, SRGBColorSpace } from 'three';
import { range, rankedBy } from '#shared/engine/collections';
import { distance, type Point } from '#shared/geometry/measure';
import type { Field } from '#shared/skirmish/terms';
import { findUnit, isFielded } from '#shared/skirmish/units';
import { useAdvice } from '../battle/advice';
import { consult } from '../battle/advisor/consult';
import type { FieldCover } from '../battle/advisor/sight';
import { useFocus } from '../battle/focus';
import { shownBattle, useStage } from '../battle/stage';
import { COVER_INK } from './palette';
import { terrainUniforms } from './terrain-material';
import { useDisposal } from './use-disposal';

const PIXELS_AN_INCH = 8;
/** A rough picture first, then a fine one over it. */
const CELL_SIZES = [3, 1];
/** Each batch is sized to take about this long, so that a ghost's preview never waits long behind it. */
const BATCH_MS = 12;
const REDRAW_MS = 200;
/** After a redraw, the page is left alone for this many times as long as the redraw took. */
const REST = 4;

type Cell = Point & { size: number };

const cellsOf = ({ width, depth }: Field, near: Point): Cell[] =>
  CELL_SIZES.flatMap((size) => {
    const line = (length: number) => range(Math.ceil(length / size)).map((step) => (step + 0.5) * size);
    const cells = line(width).flatMap((x) => line(depth).map((z) => ({ x, z, size })));
    return rankedBy(cells, (cell) => -distance(cell, near));
  });

function paint(context: CanvasRenderingContext2D, { x, z, size }: Cell, cover: FieldCover): void {
  const square = [x - size / 2, z - size / 2, size, size] as const;
  context.clearRect(...square);
  if (!cover) return;
  context.fillStyle = COVER_INK[cover];
  context.fillRect(...square);
}

function blankTexture({ width, depth }: Field): CanvasTexture<HTMLCanvasElement> {
  const size = { width: width * PIXELS_AN_INCH, height: depth * PIXELS_AN_INCH };
  const texture = new CanvasTexture(Object.assign(document.createElement('canvas'), size));
  texture.image.getContext('2d')?.scale(PIXELS_AN_INCH, PIXELS_AN_INCH);
  // The hatching is chosen by the ink, so inks must not be blended.
  const filters = { minFilter: NearestFilter, magFilter: NearestFilter };
  return Object.assign(texture, { ...filters, colorSpace: SRGBColorSpace, generateMipmaps: false });
}

/** When the next redraw is due. A slow frame shows as a delay to the frames after it, so this waits for those. */
async function restAfterRedraw(): Promise<number> {
  const began = performance.now();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const now = performance.now();
  return now + Math.max(REDRAW_MS, (now - began) * REST);
}

/** Tints the table by the cover that a suit would have at each spot, a few spots at a time. */
export function SightField() {
  // It takes seconds to fill, so it starts again only when the table has come to rest.
  const battle = useStage(({ rested }) => rested ?? shownBattle());
  const { field } = battle.terms;
  const seenBy = useFocus(({ sightField }) => sightField);
  const selected = useFocus((focus) => focus.selected);
  const ready = useAdvice(({ tools }) => tools === 'ready');
  const ghost = useAdvice((advice) => (seenBy === 'unit' ? advice.ghost : null));
  const texture = useDisposal(useMemo(() => blankTexture(field), [field]));
  const invalidate = useThree((state) => state.invalidate);

  useEffect(() => {
    const unit = findUnit(battle, selected);
    const context = texture.image.getContext('2d');
    if (!seenBy || !unit || !context || !ready || (seenBy === 'unit' && !ghost && !isFielded(unit))) return;
    let wanted = true;
    const show = (strength: number) => {
      terrainUniforms.sightField.value = texture;
      terrainUniforms.tableSize.value.set(field.width, field.depth);
      terrainUniforms.sightFieldStrength.value = strength;
      Object.assign(texture, { needsUpdate: true });
      invalidate();
    };

    async function fill(cells: Cell[], canvas: CanvasRenderingContext2D, id: string, by: 'unit' | 'enemies') {
      let due = 0;
      for (let size = 8; wanted && cells.length > 0;) {
        const batch = cells.splice(0, size);
        const { covers, milliseconds } = await consult().coverAt({ unit: id, ghost, seenBy: by }, batch);
        if (!wanted) return;
        batch.forEach((cell, index) => paint(canvas, cell, covers[index] ?? null));
        size = Math.max(1, Math.min(size * 2, Math.floor((size * BATCH_MS) / Math.max(1, milliseconds))));
        useAdvice.setState({ fieldLeft: cells.length });
        if (cells.length > 0 && performance.now() < due) continue;
        show(0.62);
        due = Infinity;
        void restAfterRedraw().then((time) => (due = time));
      }
    }

    context.clearRect(0, 0, field.width, field.depth);
    void fill(cellsOf(field, (ghost ?? unit).pose), context, unit.id, seenBy);
    return () => {
      wanted = false;
      useAdvice.setState({ fieldLeft: null });
      show(0);
    };
  }, [battle, field, selected, seenBy, ghost, ready, texture, invalidate]);

  return null;
}
