import { Swords } from 'lucide-react';
import { useId } from 'react';
import { Link } from 'wouter';
import { unique } from '#shared/engine/collections';
import { armySchema } from '#shared/formats/army';
import { factionName, FACTIONS, sizeOfGame, UNALIGNED } from '#shared/skirmish/armies/factions';
import { Pick } from '../../ui/fields';
import { useBuilding } from './building';
import { RequiredName, WholeNumber } from './live-fields';
import { Total } from './total';

const USUAL_LIMITS = [500, 1000, 1500, 2000, 3000, 5000];

export function ArmyHeader({ id }: { id: string }) {
  const { army, content, survey, edit } = useBuilding();
  const limits = useId();
  const fielded = [...content.profiles.values()].map(({ faction }) => faction).filter((each) => each !== UNALIGNED);
  return (
    <div className="army-header">
      <RequiredName label="Army name" value={army.name} onChange={(name) => edit({ ...army, name }, 'name')} />
      <Pick
        label="Faction"
        options={unique([...FACTIONS.keys(), ...fielded, army.faction]).map((each) => [factionName(each), each])}
        value={army.faction}
        onChange={(faction) => edit({ ...army, faction })}
      />
      <WholeNumber
        label={
          <>
            Limit <span className="quiet small">{sizeOfGame(army.limit)} game</span>
          </>
        }
        schema={armySchema.shape.limit}
        list={limits}
        value={army.limit}
        onChange={(limit) => edit({ ...army, limit }, 'limit')}
      />
      <datalist id={limits}>
        {USUAL_LIMITS.map((limit) => (
          <option key={limit} value={limit} />
        ))}
      </datalist>
      <Total />
      <Link href={`/new?army=${id}`} className={survey.problems.length === 0 ? 'button big primary' : 'button big'}>
        <Swords size={16} /> Set up a table
      </Link>
    </div>
  );
}
