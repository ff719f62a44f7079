import type { MouseEvent } from 'react';
import { rankedBy } from '#shared/engine/collections';
import type { Unit } from '#shared/skirmish/battle';
import { inches } from '#shared/skirmish/figures';
import { isSeen } from '#shared/skirmish/sight/sight';
import { nameOf, unitOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, useFocus } from '../../battle/focus';
import { confirm } from '../../battle/intents';
import { shownBattle, useWholeBattle } from '../../battle/stage';
import { placeGhost } from '../../battle/steering';
import { coverInWords } from '../../table/overlays/sight';
import { useUnitAdvice } from './actions';

/** A second click stops aiming, but a second Enter fires, as it does everywhere else. */
function press(id: string, { detail: clicks }: MouseEvent) {
  const { target, mode } = useFocus.getState();
  if (mode === 'bomb-run') placeGhost(unitOf(shownBattle(), id).pose);
  else if (target === id && clicks === 0) confirm();
  else focus({ target: target === id ? null : id, recalled: null });
}

function Structures() {
  const battle = useWholeBattle();
  const structures = useAdvice((advice) => advice.structures);
  const target = useFocus((state) => state.target);
  return (
    <section aria-label="Targets">
      <h3>Terrain in Sight</h3>
      <ul>
        {structures?.map(({ piece, distance }) => (
          <li key={piece}>
            <button className="line" aria-pressed={target === piece} onClick={(event) => press(piece, event)}>
              <span className="grow">{nameOf(battle, { id: piece })}</span> <span>{inches(distance)}″</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Every enemy with its range and cover, from the unit or its ghost. It is also how a keyboard picks a target. */
export function Enemies({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const standing = useUnitAdvice(unit)?.contacts;
  const fromGhost = useAdvice(({ ghost }) => (ghost?.unit === unit.id ? ghost.contacts : undefined));
  const target = useFocus((state) => state.target);
  const contacts = fromGhost ?? standing;
  const atTerrain = useFocus(({ mode }) => mode === 'terrain');
  if (atTerrain) return <Structures />;
  if (!contacts?.length) return null;

  return (
    <section aria-label="Targets">
      <h3>Targets{fromGhost && ', from the ghost'}</h3>
      <ul>
        {rankedBy(contacts, ({ sees }) => Number(isSeen(sees))).map(({ enemy, sees, seenBy }) => (
          <li key={enemy}>
            <button
              className={`line ${isSeen(sees) ? '' : 'quiet'}`}
              aria-pressed={target === enemy}
              onClick={(event) => press(enemy, event)}
            >
              <span className="grow">{nameOf(battle, { id: enemy })}</span> <span>{inches(sees.distance)}″</span>{' '}
              <span className="small cover">{coverInWords(sees)}</span>
              {fromGhost && (isSeen(sees) || isSeen(seenBy)) && (
                <span className="small quiet seen-by"> Your cover from it: {coverInWords(seenBy)}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
