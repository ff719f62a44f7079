import { Plus } from 'lucide-react';
import { present } from '#shared/engine/present';
import { MOST_SIDES, type ScenarioWithMap } from '#shared/formats/scenario';
import { MOST_POINTS } from '#shared/protocol/limits';
import { listed } from '#shared/skirmish/figures';
import { useShelf } from '../../../pages/armies/offers';
import { Explained } from '../../../ui/fields';
import { useDesk } from '../../desk';
import { AXES, NumberInput } from '../number-input';
import { redealt, teamLimitsOf, withLimit } from './forces';
import { SideCard } from './side-card';
import { follows, laidOut, LAYOUTS, withSide } from './zones';

export function SidesPanel() {
  const { scenario, change } = useDesk();
  const shelf = useShelf();
  const { sides, gameType } = scenario;
  const limits = teamLimitsOf(scenario, shelf);
  const isEven = limits.length === 1;
  const evened = (next: ScenarioWithMap) => withLimit(next, Math.min(MOST_POINTS, Math.max(...limits)), shelf);

  function add() {
    // Any army will do to begin with, as the new side is then dealt one that suits it.
    const army = present(
      shelf.armies.map(({ pick }) => pick).find((pick) => typeof pick === 'string'),
      'a stock army',
    );
    change(redealt(evened(withSide(scenario, { army })), shelf, (_, seat) => seat < sides.length));
  }

  return (
    <>
      <Explained
        urgent={!isEven}
        means={
          isEven
            ? 'For each team. Suggested stock armies change to suit it.'
            : `The teams have ${listed(limits.map(String))} points. Type a limit to even them out.`
        }
      >
        <NumberInput
          label="Points limit"
          range={[1, MOST_POINTS]}
          whole
          value={isEven ? limits[0] : undefined}
          onChange={(limit) => change(withLimit(scenario, limit, shelf), 'limit')}
        />
      </Explained>
      <fieldset className="editor-choices">
        <legend>Deployment zones</legend>
        {Object.entries(LAYOUTS).map(([name, layout]) => (
          <button
            key={name}
            aria-pressed={follows(scenario, layout)}
            onClick={() => change({ ...scenario, sides: laidOut(scenario, layout) })}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <p className="small quiet">Drag a zone on the table, or type its figures. {AXES}</p>
      {gameType === 'territory' && (
        <p className="small quiet">In Territory, each side deploys in the whole quarter that its zone lies in.</p>
      )}
      {sides.map((side, seat) => (
        <SideCard key={seat} {...{ side, seat, evened }} />
      ))}
      <button disabled={sides.length >= MOST_SIDES} onClick={add}>
        <Plus size={16} /> {sides.length < MOST_SIDES ? 'Add a side' : `${MOST_SIDES} sides is the most`}
      </button>
    </>
  );
}
