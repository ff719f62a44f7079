import { useShallow } from 'zustand/react/shallow';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import { legsOf } from '#shared/skirmish/ruler';
import { nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, useFocus } from '../../battle/focus';
import { liveRuler, NO_RULER, pinRuler, toggleTool } from '../../battle/measuring';
import { useWholeBattle } from '../../battle/stage';
import { legInWords, totalOf } from '../../table/overlays/rulers';
import { COVER_SWATCH } from '../../table/palette';
import { Ruling } from './target-card';

export function RulerCard() {
  const legs = legsOf(useWholeBattle(), useFocus(useShallow(liveRuler)));
  const { tool, points, pinned } = useFocus(
    useShallow((now) => ({ tool: now.tool, points: now.ruler.length, pinned: now.pinned.length })),
  );
  const reading = legs.map(legInWords).join(' + ') + (legs.length > 1 ? ` = ${totalOf(legs)}` : '');
  const hint =
    tool === 'ping'
      ? 'Click a spot to show it to everyone.'
      : 'Drag between two spots or bases. Click to add a waypoint.';
  return (
    <section className="panel row" aria-label="Ruler">
      <output>{reading ? <strong>{reading}</strong> : hint}</output>
      {points > 1 && (
        <button title="P" onClick={pinRuler}>
          Pin
        </button>
      )}
      {points > 0 && <button onClick={() => focus(NO_RULER)}>Clear</button>}
      {pinned > 0 && tool === 'ruler' && <button onClick={() => focus({ pinned: [] })}>Unpin all</button>}
      <button onClick={() => toggleTool(tool)}>Done</button>
    </section>
  );
}

export function EyeCard() {
  const battle = useWholeBattle();
  const target = useAdvice((advice) => advice.target);
  const sight = useAdvice((advice) => advice.sight);
  return (
    <section className="panel row" aria-label="Eye view">
      {target ? (
        <output className="grow">
          <strong>{nameOf(battle, { id: target.target })}</strong> <Ruling sighting={target.sighting} />
          {sight && (
            <p className="quiet small">
              Of {sight.samples.length} spots on its rules outline,{' '}
              {sight.samples.filter(({ hidden }) => hidden).length} are hidden (large, red). What hides them is
              outlined.
            </p>
          )}
        </output>
      ) : (
        <p>Drag to look around. Pick an enemy to see what hides it.</p>
      )}
      <button title="V" onClick={() => focus({ eyeView: false })}>
        Back to the table
      </button>
    </section>
  );
}

export function FieldLegend() {
  const seenBy = useFocus(({ sightField }) => sightField);
  const selected = useFocus((state) => state.selected);
  const left = useAdvice(({ fieldLeft }) => fieldLeft);
  const filling = left !== 0;
  const battle = useWholeBattle();
  if (!seenBy) return null;
  const name = selected && nameOf(battle, { id: selected });
  const subject = seenBy === 'unit' ? `Cover from ${name}` : `Least cover for ${name} from any enemy`;
  return (
    <section className="panel row small" aria-label="Sight field" aria-busy={filling}>
      <strong>{name ? `${subject}:` : 'Select a unit for the sight field.'}</strong>
      {Object.entries(COVER_SWATCH).map(([cover, background]) => (
        <span key={cover}>
          <i className="swatch" style={{ background }} /> {COVER_NAMES[cover as keyof typeof COVER_SWATCH]}
        </span>
      ))}
      {name && filling && <span className="quiet">Filling in{left && `: ${left} spots to go`}…</span>}
    </section>
  );
}
