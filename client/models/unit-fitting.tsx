import { useCallback, useState } from 'react';
import { Mesh } from 'three';
import type { Stance, UnitModel } from '#shared/formats/model';
import type { UnitSheet } from '#shared/skirmish/terms';
import { exhibitOf } from '../hangar/preview/exhibit';
import { exhibitBase } from '../hangar/preview/miniature-display';
import { Fitting, type Subject } from './fitting';
import { fittingScene } from './fitting-scene';
import { guessHeight, guessStance, HEIGHTS, heightToSpan, MILLIMETRES_PER_INCH } from './guess';
import { buildOwn, ownMaterials } from './own-miniature';
import { extentOf } from './sculpture';
import { SizeField } from './size-field';

interface UnitFittingProps extends Subject {
  sheet: UnitSheet;
  onDone(model: UnitModel): void;
}

export function UnitFitting({ sheet, onDone, ...subject }: UnitFittingProps) {
  const { sculpture, hash, name } = subject;
  const [exhibit] = useState(() => exhibitOf(sheet));
  const [build] = useState({ ...exhibit.size, shape: sheet.build.shape });
  const standing = (stance: Stance): UnitModel => ({ hash, ...stance, height: guessHeight(sculpture, stance, build) });
  const [model, setModel] = useState(() =>
    sheet.model?.hash === hash ? sheet.model : standing(guessStance(sculpture, name, build)),
  );

  const display = useCallback(() => {
    const figure = buildOwn({ sculpture, model }, exhibit.design, build, exhibitBase(exhibit));
    const extent = extentOf(sculpture, model);
    const { x, y, z } = extent.multiplyScalar((model.height * build.height) / extent.y);
    const size = { x: Math.max(x, build.radius * 2), y, z: Math.max(z, build.radius * 2) };
    return fittingScene([new Mesh(figure, ownMaterials(sculpture))], size, build);
  }, [sculpture, model, exhibit, build]);

  return (
    <Fitting
      {...subject}
      stance={model}
      onStance={(stance) => setModel(stance.up === model.up ? { ...model, ...stance } : standing(stance))}
      display={display}
      caption="The arrow is its front, and a square is an inch. The rules see only the blue silhouette, whatever the model’s shape or size."
      onDone={() => onDone({ ...model, height: Math.round(model.height * 1000) / 1000 })}
    >
      <SizeField
        reading={`${(model.height * build.height).toFixed(1)}″ tall`}
        value={model.height}
        range={HEIGHTS}
        presets={{
          'As the silhouette': 1,
          'Span the base': heightToSpan(sculpture, model, build),
          'As printed': extentOf(sculpture, model).y / MILLIMETRES_PER_INCH / build.height,
        }}
        onChange={(height) => setModel({ ...model, height })}
      />
    </Fitting>
  );
}
