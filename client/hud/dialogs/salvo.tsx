import { useCallback, useState } from 'react';
import { chance, onAverage } from '#shared/skirmish/figures';
import type { UnitId } from '#shared/skirmish/terms';
import { nameOf } from '#shared/skirmish/units';
import { consult } from '../../battle/advisor/consult';
import { useWholeBattle } from '../../battle/stage';
import { Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/use-loaded';
import { OfferedButton } from '../offered-button';

/** Every gun's target is declared before any of them fires. */
export function SalvoDialog({ unit, title, onClose }: { unit: UnitId; title: string; onClose(): void }) {
  const battle = useWholeBattle();
  const [picks, setPicks] = useState<Record<string, UnitId | null>>({});
  const { value: salvo } = useLoaded(useCallback(() => consult().salvo(unit, picks), [unit, picks]));
  return (
    <Dialog title={title} onClose={onClose}>
      {salvo?.guns.map(({ weapon, name, targets, target }) => (
        <label key={weapon} className="field">
          {name}
          <select
            value={target ?? ''}
            onChange={({ target: { value } }) => setPicks({ ...picks, [weapon]: value || null })}
          >
            {targets.map(({ target: id, odds }) => (
              <option key={id} value={id}>
                {nameOf(battle, { id })}: {onAverage(odds.meanDamage)}, kill {chance(odds.kill)}
              </option>
            ))}
            <option value="">{targets.length > 0 ? 'Hold fire' : 'No target in reach'}</option>
          </select>
        </label>
      ))}
      {salvo && !salvo.fire && <p className="warning">No gun has a target.</p>}
      {[salvo?.fire?.refused ?? [], salvo?.fire?.risks ?? []].flat().map((warning) => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
      {salvo?.fire && <OfferedButton offered={salvo.fire} primary />}
    </Dialog>
  );
}
