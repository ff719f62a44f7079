import { Minus, Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { range, unique } from '#shared/engine/collections';
import type { RangedWeapon } from '#shared/formats/weapon';
import { chance, counted, inches, onAverage } from '#shared/skirmish/figures';
import type { UnitId } from '#shared/skirmish/terms';
import { nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { consult } from '../../battle/advisor/consult';
import { useFocus } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { coverInWords } from '../../table/overlays/sight';
import { Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/use-loaded';
import { IconButton } from '../../ui/icon-button';
import { OfferedButton } from '../offered-button';

const countOf = (shots: UnitId[], target: UnitId) => shots.filter((each) => each === target).length;

/** tag.multi-target, funnel.split. Every Shot starts on the chosen target, and is moved from there or back to it. */
export function SplitDialog({ weapon, count, onClose }: { weapon: RangedWeapon; count: number; onClose(): void }) {
  const battle = useWholeBattle();
  const advice = useAdvice(({ unit }) => unit);
  const [first] = useState(useFocus.getState().target ?? '');
  const [shots, setShots] = useState(range(count).map(() => first));
  const unit = advice?.unit ?? '';
  const { value: split } = useLoaded(
    useCallback(() => {
      const targets = unique(shots).map((target) => ({ unit: target, shots: countOf(shots, target) }));
      return consult().split({ type: 'shoot', unit, weapon: weapon.id, targets });
    }, [shots, unit, weapon]),
  );
  const moveShot = (from: UnitId, to: UnitId) => setShots(shots.with(shots.lastIndexOf(from), to));

  return (
    <Dialog title={`Split ${count} Shots`} onClose={onClose}>
      {advice?.contacts
        .filter(({ enemy }) => enemy === first || (split && !split.outOfReach.includes(enemy)))
        .map(({ enemy, sees }) => {
          const name = nameOf(battle, { id: enemy });
          const odds = split?.odds.find(({ target }) => target === enemy);
          return (
            <div key={enemy} className="row">
              <div className="grow">
                {name}{' '}
                <span className="quiet small">
                  {inches(sees.distance)}″, {coverInWords(sees)}
                </span>
                {odds && (
                  <p className="small">
                    {odds.pool}: {onAverage(odds.meanDamage)}, kill {chance(odds.kill)}
                  </p>
                )}
              </div>
              {enemy !== first && (
                <IconButton
                  icon={Minus}
                  disabled={!shots.includes(enemy)}
                  label={`One Shot fewer at ${name}`}
                  onClick={() => moveShot(enemy, first)}
                />
              )}
              <output>
                <b>{counted(countOf(shots, enemy), 'Shot')}</b>
              </output>
              {enemy !== first && (
                <IconButton
                  icon={Plus}
                  disabled={!shots.includes(first)}
                  label={`One Shot more at ${name}`}
                  onClick={() => moveShot(first, enemy)}
                />
              )}
            </div>
          );
        })}
      {split?.fire.refused && <p className="warning">{split.fire.refused}</p>}
      {split && <OfferedButton offered={split.fire} primary />}
    </Dialog>
  );
}
