import type { Luck } from '#shared/engine/luck';
import type { Replay } from '#shared/skirmish/review/replay';
import { luckIn } from '#shared/skirmish/review/report';

const verdictOn = ({ successes, normal: [least, most] }: Luck) =>
  successes > most ? 'Lucky' : successes < least ? 'Unlucky' : 'Normal';

/** The normal range as a band, and what was rolled as a mark on it or off it. */
function Gauge({
  luck: {
    successes,
    normal: [least, most],
  },
}: {
  luck: Luck;
}) {
  const margin = Math.max(1, (most - least) / 3);
  const [from, to] = [Math.min(least - margin, successes), Math.max(most + margin, successes)];
  const at = (count: number) => `${((count - from) / (to - from)) * 100}%`;
  return (
    <span className="gauge" aria-hidden>
      <i style={{ left: at(least), right: `calc(100% - ${at(most)})` }} />
      <b style={{ left: at(successes) }} />
    </span>
  );
}

export function LuckTable({ replay, seat }: { replay: Replay; seat: number }) {
  const rows = luckIn(replay, seat).filter(({ luck }) => luck.tries > 0);
  if (rows.length === 0) return <p className="quiet">No roll yet that could go well or badly.</p>;
  return (
    <table className="small" aria-label="Luck">
      <thead>
        <tr>
          <th>Rolls</th>
          <th>Made</th>
          <th>Expected</th>
          <th>Normal range</th>
          <th>Luck</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ kind, luck }) => (
          <tr key={kind}>
            <th scope="row">{kind}</th>
            <td>
              {luck.successes} of {luck.tries}
            </td>
            <td>{luck.expected.toFixed(1)}</td>
            <td>
              <Gauge luck={luck} /> {luck.normal.join('–')}
            </td>
            <td className={verdictOn(luck) === 'Normal' ? 'quiet' : 'warning'}>{verdictOn(luck)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
