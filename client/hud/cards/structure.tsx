import { nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import type { StructureAdvice } from '../../battle/advisor/target';
import { useWholeBattle } from '../../battle/stage';
import { dropGhost } from '../../battle/steering';

/** What a piece of terrain can take, and what its fall would do. */
export function StructureFacts({ structure }: { structure: StructureAdvice }) {
  const battle = useWholeBattle();
  const { armour, integrity, left, damage, caught } = structure;
  const names = caught.map((id) => nameOf(battle, { id })).join(', ');
  return (
    <p>
      Armour {armour.dice}/{armour.on}+ · Integrity {left} of {integrity} ·{' '}
      <span className={names ? 'warning' : 'quiet'}>
        {names ? `Its collapse would deal ${damage} damage to ${names}.` : 'Nobody would be caught in its collapse.'}
      </span>
    </p>
  );
}

export function TerrainCard() {
  const structures = useAdvice((advice) => advice.structures);
  return (
    <section className="panel row" aria-label="Shoot terrain">
      <output>
        {structures?.length === 0
          ? 'Nothing that can be destroyed is in its Sight.'
          : 'Pick an outlined piece to shoot at.'}
      </output>
      <button title="Esc" onClick={dropGhost}>
        Cancel
      </button>
    </section>
  );
}
