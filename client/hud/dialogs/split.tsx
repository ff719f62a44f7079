import { useCallback, useState } from 'react';
import type { RangedWeapon } from '#shared/formats/weapon';
import { inches } from '#shared/skirmish/figures';
import { isSeen } from '#shared/skirmish/sight/sight';
import { nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { consult } from '../../battle/advisor/consult';
import { useFocus } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { coverInWords } from '../../table/overlays/sight';
import { Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/use-loaded';
import { OfferedButton } from '../offered-button';

/** tag.multi-target */
export function SplitDialog({ weapon, onClose }: { weapon: RangedWeapon; onClose(): void }) {
  const battle = useWholeBattle();
  const advice = useAdvice(({ unit }) => unit);
  const [shares, setShares] = useState<Record<string, number>>({
    [useFocus.getState().target ?? '']: Number(weapon.dice),
  });
  const unit = advice?.unit ?? '';
  const { value: offered } = useLoaded(
    useCallback(() => {
      const targets = Object.entries(shares).flatMap(([target, shots]) => (shots > 0 ? { unit: target, shots } : []));
      return consult().offer('Fire', { type: 'shoot', unit, weapon: weapon.id, targets });
    }, [shares, unit, weapon]),
  );

  return (
    <Dialog title={`Split ${weapon.dice} Shots`} onClose={onClose}>
      {advice?.contacts
        .filter(({ sees }) => isSeen(sees))
        .map(({ enemy, sees }) => (
          <label key={enemy} className="row">
            <span className="grow">
              {nameOf(battle, { id: enemy })}{' '}
              <span className="quiet small">
                {inches(sees.distance)}″, {coverInWords(sees)}
              </span>
            </span>
            <input
              type="number"
              min={0}
              max={weapon.dice}
              value={shares[enemy] ?? 0}
              onChange={({ target }) => setShares({ ...shares, [enemy]: Math.trunc(Number(target.value)) })}
            />
          </label>
        ))}
      {offered?.refused && <p className="warning">{offered.refused}</p>}
      {offered && <OfferedButton offered={offered} primary />}
    </Dialog>
  );
}
