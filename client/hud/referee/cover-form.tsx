import { useCallback, useState } from 'react';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import type { Unit } from '#shared/skirmish/battle';
import type { ChangeOf } from '#shared/skirmish/referee/changes';
import { enemiesOf, fielded, nameOf } from '#shared/skirmish/units';
import { consult, loadAdvisor } from '../../battle/advisor/consult';
import { useFocus } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { Pick } from '../../ui/fields';
import { useLoaded } from '../../ui/use-loaded';
import { Ruling } from '../cards/target-card';
import { MotionForm } from '../../session/hud/motion-form';
import { amending } from '../../battle/amending';

type Call = ChangeOf<'cover'>['cover'];

const CALLS = [
  ['Pick one', undefined],
  ...Object.entries(COVER_NAMES).map(([cover, name]) => [name, cover as Call] as const),
  ['As the referee measures it', null],
] satisfies (readonly [string, Call | undefined])[];

function RulingNow({ looker, target }: { looker: string; target: string }) {
  const { value } = useLoaded(
    useCallback(() => loadAdvisor().then(() => consult().target(looker, target, null)), [looker, target]),
  );
  return <p>Now: {value ? <Ruling sighting={value.sighting} /> : 'measuring…'}</p>;
}

export function CoverForm() {
  const battle = useWholeBattle();
  const [lookerId, setLooker] = useState(useFocus.getState().selected);
  const [targetId, setTarget] = useState(useFocus.getState().target);
  const [cover, setCover] = useState<Call>();
  const named = (units: Unit[]) => units.map((unit) => [nameOf(battle, unit), unit.id] as const);
  const lookers = fielded(battle).filter((unit) => enemiesOf(battle, unit).length > 0);
  const looker = lookers.find(({ id }) => id === lookerId) ?? lookers[0];
  const targets = looker ? enemiesOf(battle, looker) : [];
  const target = targets.find(({ id }) => id === targetId) ?? targets[0];
  if (!looker || !target) return <p>Both sides need a unit on the field first.</p>;
  return (
    <MotionForm
      motion={amending(cover === undefined ? [] : [{ type: 'cover', unit: looker.id, target: target.id, cover }])}
      deed="overrule the call"
    >
      <div className="form-grid">
        <Pick label="Seen from" options={named(lookers)} value={looker.id} onChange={setLooker} />
        <Pick label="Target" options={named(targets)} value={target.id} onChange={setTarget} />
        <Pick label="Its cover should be" options={CALLS} value={cover} onChange={setCover} />
      </div>
      <RulingNow looker={looker.id} target={target.id} />
      <p className="quiet small">
        The call holds until either unit moves. For a shot already rolled, take that back first.
      </p>
    </MotionForm>
  );
}
