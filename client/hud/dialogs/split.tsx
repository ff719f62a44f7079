import { Minus, Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { range, unique } from '#shared/engine/collections';
import type { RangedWeapon } from '#shared/formats/weapon';
import { chance, inches } from '#shared/skirmish/figures';
import { isSeen } from '#shared/skirmish/sight/sight';
import type { UnitId } from '#shared/skirmish/terms';
import { nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { consult } from '../../battle/advisor/consult';
import { useFocus } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { coverInWords } from '../../table/overlays/sight';
import { Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/use-loaded';
import { IconButton } from '../icon-button';
import { OfferedButton } from '../offered-button';

const countOf = (shots: UnitId[], target: UnitId) => shots.filter((each) => each === target).length;

/** tag.multi-target. Every Shot starts on the chosen target, and is moved from there or back to it. */
export function SplitDialog({ weapon, onClose }: { weapon: RangedWeapon; onClose(): void }) {
  const battle = useWholeBattle();
  const advice = useAdvice(({ unit }) => unit);
  const [first] = useState(useFocus.getState().target ?? '');
  const [shots, setShots] = useState(range(Number(weapon.dice)).map(() => first));
  const unit = advice?.unit ?? '';
  const { value: split } = useLoaded(
    useCallback(() => {
      const targets = unique(shots).map((target) => ({ unit: target, shots: countOf(shots, target) }));
      return consult().split({ type: 'shoot', unit, weapon: weapon.id, targets });
    }, [shots, unit, weapon]),
  );
  const moveShot = (from: UnitId, to: UnitId) =>
    shots.includes(from) && setShots(shots.with(shots.lastIndexOf(from), to));

  return (
    <Dialog title={`Split ${weapon.dice} Shots`} onClose={onClose}>
      {advice?.contacts
        .filter(({ sees }) => isSeen(sees))
        .map(({ enemy, sees }) => {
          const name = nameOf(battle, { id: enemy });
          const odds = split?.odds.find(({ target }) => target === enemy);
          return (
            <div key={enemy} className="row">
              <span className="grow">
                {name}{' '}
                <span className="quiet small">
                  {inches(sees.distance)}″, {coverInWords(sees)}
                  {odds && ` · ${odds.meanDamage.toFixed(1)} damage on average, kill ${chance(odds.kill)}`}
                </span>
              </span>
              {enemy !== first && (
                <IconButton icon={Minus} label={`One Shot fewer at ${name}`} onClick={() => moveShot(enemy, first)} />
              )}
              <output>
                <b>{countOf(shots, enemy)}</b> {enemy === first && 'left'}
              </output>
              {enemy !== first && (
                <IconButton icon={Plus} label={`One Shot more at ${name}`} onClick={() => moveShot(first, enemy)} />
              )}
            </div>
          );
        })}
      {split?.fire.refused && <p className="warning">{split.fire.refused}</p>}
      {split && <OfferedButton offered={split.fire} primary />}
    </Dialog>
  );
}
