import type { CampaignView } from '#shared/campaign/play';
import { sideName } from '#shared/campaign/war';
import { range } from '#shared/engine/collections';
import { SideMark } from '../../ui/side-mark';
import { Term } from '../../ui/term';

/** The last box holds that much or more. */
const BOXES = 25;

export const TRACKS = {
  requisition: {
    name: 'Requisition',
    means: 'It pays for repairs, units and recruits at a Base. Only captures bring more.',
  },
  warEffort: {
    name: 'War Effort',
    means: 'Events and captures move it. At 0, each pilot must pass an Exhaustion roll every turn.',
  },
};

function Track({ view, id }: { view: CampaignView; id: keyof typeof TRACKS }) {
  const { name, means } = TRACKS[id];
  const inWords = view.sides.map((side, seat) => `${sideName(view, seat)} ${side[id]}`).join(', ');
  return (
    <section className="stack tight">
      <h3>
        <Term means={means}>{name}</Term>
      </h3>
      <div className="track" role="img" aria-label={`${name}: ${inWords}`}>
        {range(BOXES).map((box) => (
          <span key={box}>
            <i>{box === BOXES - 1 ? `${box}+` : box}</i>
            <b>
              {view.sides.map(
                (side, seat) => Math.min(side[id], BOXES - 1) === box && <SideMark key={seat} seat={seat} />,
              )}
            </b>
          </span>
        ))}
      </div>
    </section>
  );
}

export function Tracks({ view }: { view: CampaignView }) {
  const keys = view.terms.map.bases.flatMap(({ name, key }, base) =>
    key ? { name, holder: view.owners[base] ?? null } : [],
  );
  return (
    <>
      <section className="stack tight" aria-label="Key Bases">
        <h3>
          <Term means="A side wins by holding all of them at the start of its turn.">Key Bases</Term>
        </h3>
        <ul className="key-bases small">
          {keys.map(({ name, holder }, place) => (
            <li key={place} className={holder === null ? 'quiet' : undefined}>
              <span>{holder === null ? '○' : <SideMark seat={holder} />}</span> <bdi>{name}</bdi>
              <span className="for-readers">: {holder === null ? 'nobody’s' : sideName(view, holder)}</span>
            </li>
          ))}
        </ul>
      </section>
      <Track view={view} id="requisition" />
      <Track view={view} id="warEffort" />
    </>
  );
}
