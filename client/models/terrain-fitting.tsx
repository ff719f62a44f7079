import { useCallback, useState } from 'react';
import { Mesh } from 'three';
import { BASE_RADIUS } from '#models/miniatures/base';
import { miniatureMaterial } from '#models/miniatures/miniature';
import { LONGEST_NAME, name as nameSchema } from '#shared/formats/fields';
import type { MapPiece } from '#shared/formats/map';
import type { Stance, TerrainModel } from '#shared/formats/model';
import { collidersFor, type Detail } from '#shared/geometry/colliders';
import { colliders } from '#shared/geometry/parts';
import { counted } from '#shared/skirmish/figures';
import { suit } from '#shared/skirmish/types/suit';
import { INK } from '../table/palette';
import { Fitting, type Subject } from './fitting';
import { fittingScene, glassBoxes } from './fitting-scene';
import { type Build, guessLength, guessStance, LENGTHS, lengthsOf } from './guess';
import { cubed, dressed, extentOf, type Sculpture } from './sculpture';
import { SizeField } from './size-field';

type Loose = Omit<MapPiece, 'at'>;
type Size = NonNullable<MapPiece['size']>;

const SUIT: Build = { ...suit.build, radius: BASE_RADIUS };
const DETAILS = Object.entries({ block: 'One box', coarse: 'Coarse', fine: 'Fine' }) as [Detail, string][];

interface Fit {
  model: TerrainModel;
  size: Size;
  /** Unknown for colliders that were made before. */
  detail: Detail | null;
}

const scaledTo = (sides: number[], longest: number) =>
  sides.map((side) => (side / Math.max(...sides)) * longest) as Size;

const rounded = (size: Size) => size.map((side) => Math.max(0.01, Math.round(side * 100) / 100)) as Size;

function boxed(sculpture: Sculpture, { up, turn }: Stance, detail: Detail): TerrainModel['colliders'] {
  const geometry = cubed(sculpture, { up, turn });
  return collidersFor({ positions: geometry.getAttribute('position').array, indices: geometry.index!.array }, detail);
}

const titleOf = (file: string) =>
  file
    .replace(/\.\w+$/, '')
    .replace(/[_-]+/g, ' ')
    .slice(0, LONGEST_NAME)
    .trim();

interface TerrainFittingProps extends Subject {
  piece: Loose | undefined;
  onDone(piece: Loose): void;
}

export function TerrainFitting({ piece, onDone, ...subject }: TerrainFittingProps) {
  const { sculpture, hash, name } = subject;
  const standing = (stance: Stance, longest: number, detail: Detail): Fit => ({
    model: { ...piece?.model, hash, ...stance, colliders: boxed(sculpture, stance, detail) },
    size: scaledTo([...extentOf(sculpture, stance)], longest),
    detail,
  });
  const [fit, setFit] = useState((): Fit =>
    piece?.model?.hash === hash && piece.size
      ? { model: piece.model, size: piece.size, detail: null }
      : standing(guessStance(sculpture, name, null), guessLength(sculpture, name), 'coarse'),
  );
  const { model, size, detail } = fit;
  const { printed, toScale } = lengthsOf(sculpture);

  const display = useCallback(() => {
    const [x, y, z] = size;
    const boxes = colliders({ x, y, z }, { model });
    const mesh = new Mesh(cubed(sculpture, model).scale(x, y, z), dressed(sculpture.skins, miniatureMaterial));
    return fittingScene([mesh, glassBoxes(boxes, INK.accent)], { x, y, z }, SUIT);
  }, [sculpture, model, size]);

  function finish() {
    const title = piece?.model?.hash === hash ? undefined : nameSchema.safeParse(titleOf(name)).data;
    onDone({ piece: 'model', rotation: 0, ...piece, ...(title && { name: title }), size: rounded(size), model });
  }

  return (
    <Fitting
      {...subject}
      stance={model}
      onStance={(stance) => setFit(standing(stance, Math.max(...size), detail ?? 'coarse'))}
      display={display}
      caption="The arrow is its front, a square is an inch, and the blue figure is a suit. Sight and movement follow the yellow boxes."
      onDone={finish}
    >
      <SizeField
        reading={`${size[0].toFixed(1)}″ × ${size[2].toFixed(1)}″, ${size[1].toFixed(1)}″ tall`}
        value={Math.max(...size)}
        range={LENGTHS}
        presets={{ '3″': 3, '6″': 6, '12″': 12, 'As printed': printed, 'From metres': toScale }}
        onChange={(longest) => setFit({ ...fit, size: scaledTo(size, longest) })}
      />
      <fieldset>
        <legend>
          Colliders <span className="quiet">{counted(model.colliders.length, 'box', 'boxes')}</span>
        </legend>
        <div className="row">
          {DETAILS.map(([each, label]) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === detail}
              onClick={() =>
                setFit({ size, detail: each, model: { ...model, colliders: boxed(sculpture, model, each) } })
              }
            >
              {label}
            </button>
          ))}
        </div>
      </fieldset>
    </Fitting>
  );
}
