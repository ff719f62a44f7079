/** Something that a card's face leaves out, such as what a keyword means. */
export interface Note {
  term: string;
  means: string;
}

export const MANUAL: Note = { term: 'Manual', means: 'Its player carries out its text by hand.' };

export const Notes = ({ notes }: { notes: Note[] }) =>
  notes.length > 0 && (
    <dl className="card-notes small">
      {notes.map(({ term, means }, place) => (
        <div key={place}>
          <dt>{term}:</dt> <dd>{means}</dd>
        </div>
      ))}
    </dl>
  );
