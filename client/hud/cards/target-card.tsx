import { Eye, Gavel, ScrollText, X } from 'lucide-react';
import { useState } from 'react';
import { isShot } from '#shared/skirmish/attack/attack';
import type { Unit } from '#shared/skirmish/battle';
import {
  armourAt,
  hasArmouredLocations,
  integrityAt,
  LOCATION_NAMES,
  LOCATION_TABLE,
  orTorso,
  soundLocations,
} from '#shared/skirmish/damage/locations';
import { chance, inches, percent } from '#shared/skirmish/figures';
import { isSeen, type Sighting } from '#shared/skirmish/sight/sight';
import { isPieceId } from '#shared/skirmish/terrain/structures';
import { nameOf, sheetOf, unitOf } from '#shared/skirmish/units';
import type { ShotAdvice, TargetAdvice } from '../../battle/advisor/target';
import { focus, select, useFocus } from '../../battle/focus';
import { toggleEyeView } from '../../battle/intents';
import { isPlaying } from '../../session/motions';
import { useSession } from '../../session/session';
import { useMyPrompt } from '../../battle/presenter';
import { useWholeBattle } from '../../battle/stage';
import { coverInWords } from '../../table/overlays/sight';
import { openDialog } from '../../session/hud/dialogs/open-dialog';
import { SplitDialog } from '../dialogs/split';
import { IconButton } from '../../ui/icon-button';
import { OfferedButton } from '../offered-button';
import { OddsChart } from './odds-chart';
import { StructureFacts } from './structure';
import { Working } from './working';

export function Ruling({ sighting }: { sighting: Sighting }) {
  const { distance, hidden, reasons } = sighting;
  return (
    <span>
      {inches(distance)}″ · {percent(hidden)} hidden: <strong>{coverInWords(sighting)}</strong>
      {reasons.length > 0 && <span className="quiet small"> ({reasons.join(', ')})</span>}
    </span>
  );
}

function Shot({ shot, live, best }: { shot: ShotAdvice; live: boolean; best: boolean }) {
  const { weapon, working, fire, variants, volley, splits } = shot;
  const name = volley ? `${weapon.name}, as a Volley` : weapon.name;
  const [splitting, setSplitting] = useState(false);
  const atTerrain = isPieceId(working?.plan.target ?? '');
  const situation = working?.plan.situation;
  const outOfRange = situation && isShot(situation) && situation.outOfRange;
  return (
    <li aria-label={name}>
      <p>
        <strong>{name}</strong>{' '}
        <span className={`small ${outOfRange ? 'warning' : 'quiet'}`}>
          {weapon.range.join('–')}″
          {working && !atTerrain && (outOfRange ? ', out of range but can fire' : ', in range')}
        </span>
      </p>
      {working && <Working plan={working.plan} />}
      {fire.refused && (live || !working) && <p className="small warning">{fire.refused}</p>}
      {fire.risks.map((risk) => (
        <p key={risk} className="small warning">
          {risk}
        </p>
      ))}
      <div className="shot-foot">
        {working && <OddsChart odds={working.odds} atTerrain={atTerrain} />}
        {live && !fire.refused && (
          <div className="row tight fill">
            <OfferedButton offered={fire} name={weapon.name} primary={best} />
            {variants.map((offered) => (
              <OfferedButton key={offered.label} offered={offered} />
            ))}
            {splits !== null && <button onClick={() => setSplitting(true)}>Split…</button>}
          </div>
        )}
      </div>
      {splitting && splits !== null && (
        <SplitDialog weapon={weapon} count={splits} onClose={() => setSplitting(false)} />
      )}
    </li>
  );
}

/** The odds count every location that a hit may be rolled onto. */
function Locations({ target }: { target: Unit }) {
  const battle = useWholeBattle();
  if (!target.limbs) return null;
  const facts = soundLocations(target).map((location) => {
    const faces = LOCATION_TABLE.filter((rolled) => orTorso(target, rolled) === location);
    const { dice, on } = armourAt(sheetOf(battle, target), location);
    const armour = hasArmouredLocations(battle, target) ? `, Armour ${dice}/${on}+` : '';
    return (
      <li key={location}>
        <b>{LOCATION_NAMES[location]}</b> {chance(faces.length / LOCATION_TABLE.length)} of hits
        <p className="quiet">
          {integrityAt(target, location)} left{armour}
        </p>
      </li>
    );
  });
  return (
    <ul
      className="row small hit-locations"
      aria-label="Where a hit may land"
      title="The odds allow for the location roll."
    >
      {facts}
    </ul>
  );
}

/** Pointing at an enemy shows this, and clicking it keeps it open with its buttons. */
export function TargetCard({ advice }: { advice: TargetAdvice }) {
  const { unit, target, sighting, shots, others, fromGhost, structure } = advice;
  const battle = useWholeBattle();
  const pinned = useFocus((state) => state.target === target);
  const live = useMyPrompt()?.seat === unitOf(battle, unit).seat && pinned && !fromGhost;
  const playing = useSession(isPlaying);
  const name = nameOf(battle, { id: target });
  const unseen = !isSeen(sighting);
  const shown = unseen ? shots.filter(({ volley }) => volley) : shots;
  return (
    <section className="panel stack tight target-card" aria-label="Target" data-pinned={pinned}>
      <div className="row">
        <h2>{name}</h2>
        <p className="ruling">
          {structure ? (
            `${inches(sighting.distance)}″${structure.name === name ? '' : ` · ${structure.name}`}`
          ) : (
            <Ruling sighting={sighting} />
          )}{' '}
          {fromGhost && <span className="quiet small">from the ghost</span>}
        </p>
        {pinned && (
          <span className="row tight">
            {live && others.map((offered) => <OfferedButton key={offered.label} offered={offered} />)}
            {!structure && (
              <IconButton icon={Eye} label="Look at it through the eye" hotkey="V" onClick={toggleEyeView} />
            )}
            {playing && !fromGhost && !structure && (
              <IconButton icon={Gavel} label="Overrule this cover call" onClick={() => openDialog('referee')} />
            )}
            {!structure && <IconButton icon={ScrollText} label="Select it instead" onClick={() => select(target)} />}
            <IconButton icon={X} label="Stop aiming" hotkey="Esc" onClick={() => focus({ target: null })} />
          </span>
        )}
      </div>
      {structure && <StructureFacts structure={structure} />}
      {!unseen && <Locations target={unitOf(battle, target)} />}
      {unseen && <p className="warning">{shots.find(({ volley }) => !volley)?.fire.refused}</p>}
      {shown.length > 0 && (
        <ul className="shots">
          {shown.map((shot, index) => (
            <Shot key={`${shot.weapon.id} ${shot.volley}`} shot={shot} live={live} best={index === 0} />
          ))}
        </ul>
      )}
    </section>
  );
}
