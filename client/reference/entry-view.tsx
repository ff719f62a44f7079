import type { ReactNode } from 'react';
import type { Entry, Table } from './book';

type Marker = (text: string) => ReactNode;

const WORD = /([\p{L}\p{N}][\p{L}\p{N}’-]*)/u;

const marking =
  (isMeant: (word: string) => boolean): Marker =>
  (text) =>
    text.split(WORD).map((piece, place) => (isMeant(piece) ? <mark key={place}>{piece}</mark> : piece));

function TableView({ table: { columns, rows }, marked }: { table: Table; marked: Marker }) {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{marked(`${name}`)}</th>
            {cells.map((cell, place) => (
              <td key={place}>{marked(`${cell}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface EntryViewProps {
  entry: Entry;
  /** For an entry that a search found. */
  found?: { chapter: string; isMeant(word: string): boolean };
  lookUp(title: string): void;
}

export function EntryView({ entry: { title, facts, body, see = [] }, found, lookUp }: EntryViewProps) {
  const marked: Marker = found ? marking(found.isMeant) : (text) => text;
  return (
    <article className="rule">
      <header>
        <h3>{marked(title)}</h3>
        {found && <span className="quiet small">{found.chapter}</span>}
      </header>
      {facts && <p className="quiet small">{marked(facts)}</p>}
      {body.map((block, place) =>
        typeof block === 'string' ? (
          <p key={place}>{marked(block)}</p>
        ) : (
          <TableView key={place} table={block} marked={marked} />
        ),
      )}
      {see.length > 0 && (
        <p className="row tight small">
          <span className="quiet">See</span>
          {see.map((other) => (
            <button key={other} aria-label={`Look up ${other}`} onClick={() => lookUp(other)}>
              {other}
            </button>
          ))}
        </p>
      )}
    </article>
  );
}
