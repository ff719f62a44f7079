import { Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { range } from '#shared/engine/collections';
import type { ScenarioSide, ScenarioWithMap } from '#shared/formats/scenario';
import { MOST_POINTS } from '#shared/protocol/limits';
import { IconButton } from '../../../ui/icon-button';
import { ArmySelect, WhyBarred } from '../../../pages/armies/army-select';
import { offerFor, offersFrom, useShelf } from '../../../pages/armies/offers';
import { Explained, Pick, Switch } from '../../../ui/fields';
import { SideMark } from '../../../ui/side-mark';
import { useDesk } from '../../desk';
import { NumberInput } from '../number-input';
import { boundsFor, takenBy, withArmy } from './forces';
import { Placing } from './placing';
import { ZoneFields } from './zone-fields';
import { reseated } from './zones';

interface SideCardProps {
  side: ScenarioSide;
  seat: number;
  /** Shares the points out again, after a change of seats or teams. */
  evened(scenario: ScenarioWithMap): ScenarioWithMap;
}

export function SideCard({ side, seat, evened }: SideCardProps) {
  const { scenario, change } = useDesk();
  const shelf = useShelf();
  const { sides } = scenario;
  const { limit, theatre, fragileDiscount } = boundsFor(scenario, side, shelf);
  const offers = useMemo(
    () => offersFrom(shelf, { limit, theatre, fragileDiscount }),
    [shelf, limit, theatre, fragileDiscount],
  );
  const taken = takenBy(scenario, side, shelf);
  const isEmbedded = taken && !offerFor(offers, taken.pick);
  const isPlaced = Boolean(side.placed?.length);
  const teamCount = Math.max(sides.length - 1, ...sides.map(({ team }) => team ?? 0));

  const set = (changes: Partial<ScenarioSide>, merge?: string) =>
    change({ ...scenario, sides: sides.with(seat, { ...side, ...changes }) }, merge && `${merge} ${seat}`);
  const reseat = (next: ScenarioSide[]) => change(evened(reseated(scenario, next)));
  function remove() {
    const left = sides.toSpliced(seat, 1);
    reseat(left.length > 2 ? left : left.map((each) => ({ ...each, team: undefined })));
  }

  return (
    <fieldset className="editor-side stack" aria-label={`Side ${seat + 1}`}>
      <div className="row">
        <SideMark seat={seat} />
        <strong className="grow">Side {seat + 1}</strong>
        {sides.length > 2 && <IconButton icon={Trash2} label={`Remove side ${seat + 1}`} onClick={remove} />}
      </div>
      {(sides.length > 2 || side.team) && (
        <div className="editor-columns">
          <Pick
            label="Team"
            options={[['Alone', undefined], ...range(teamCount).map((each) => [`Team ${each + 1}`, each + 1] as const)]}
            value={side.team}
            onChange={(team) => reseat(sides.with(seat, { ...side, team }))}
          />
          <NumberInput
            label="Its points"
            range={[1, MOST_POINTS]}
            whole
            value={limit}
            onChange={(points) => set({ limit: points }, 'limit')}
          />
        </div>
      )}
      <Explained means={typeof side.army === 'string' ? undefined : 'The scenario holds its own copy of this army.'}>
        <ArmySelect
          offers={isEmbedded ? [taken, ...offers] : offers}
          picked={taken}
          otherwise="An unknown army"
          onPick={(offer) => change(withArmy(scenario, seat, offer, shelf))}
        />
      </Explained>
      {taken && <WhyBarred offer={taken} />}
      <fieldset disabled={isPlaced}>
        <Switch
          label={isPlaced ? 'Fixed, as it has placed units' : 'Fixed: its player brings no other'}
          on={isPlaced || Boolean(side.fixed)}
          onChange={(fixed) => set({ fixed: fixed || undefined })}
        />
      </fieldset>
      <ZoneFields zone={side.zone} table={scenario.map.table} onChange={(zone) => set({ zone }, 'zone')} />
      {taken && <Placing {...{ side, seat, set }} sheets={taken.sheets} />}
    </fieldset>
  );
}
