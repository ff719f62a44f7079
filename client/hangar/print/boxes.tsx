import type { Track } from './tracks';

/** An empty box, and what it stands for. */
export function Tick({ children }: { children: string }) {
  return (
    <span className="tick">
      <span className="box" /> {children}
    </span>
  );
}

export function TickRow({ name, ticks }: { name: string; ticks: string[] }) {
  if (ticks.length === 0) return null;
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {ticks.map((tick, place) => (
          <Tick key={place}>{tick}</Tick>
        ))}
      </dd>
    </div>
  );
}

export function TrackRow({ track: { name, note, boxes } }: { track: Track }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {boxes.map((box) => (
          <span key={box} className="box">
            {box}
          </span>
        ))}
        {note && <span className="note">{note}</span>}
      </dd>
    </div>
  );
}
