import { lazy, Suspense, useState } from 'react';
import type { UnitModel } from '#shared/formats/model';
import { patched } from '#shared/formats/patched';
import { isSame } from '../../same';
import { type Editing, useBuilding } from '../building';
import { OptionGroup } from '../option';

const ModelDialog = lazy(async () => ({ default: (await import('../../../models/model-dialog')).ModelDialog }));

export function OwnModel({ unit, profile, sheet, change }: Omit<Editing, 'place'>) {
  const { army, edit } = useBuilding();
  const [fitting, setFitting] = useState(false);
  const { model } = unit;
  const unlike = army.units.filter((each) => each.profile === unit.profile && !isSame(each.model, model));

  function take(fitted: UnitModel) {
    setFitting(false);
    change({ model: fitted });
  }
  const giveToAll = () =>
    edit({ ...army, units: army.units.map((each) => (unlike.includes(each) ? patched(each, { model }) : each)) });

  return (
    <OptionGroup title="Its miniature">
      <div className="row">
        <button onClick={() => setFitting(true)}>{model ? 'Refit or change the model' : 'Use your own model'}</button>
        {model && unlike.length > 0 && <button onClick={giveToAll}>Use for every {profile.name}</button>}
        {model && <button onClick={() => change({ model: undefined })}>Back to the stock miniature</button>}
      </div>
      <p className="small quiet">
        A GLB, glTF, STL or OBJ file, which everyone at the table sees. It changes no ruling. One without colours takes
        the paint below.
      </p>
      <Suspense>
        {fitting && <ModelDialog use="unit" sheet={sheet} onDone={take} onClose={() => setFitting(false)} />}
      </Suspense>
    </OptionGroup>
  );
}
