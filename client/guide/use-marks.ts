import { useState } from 'react';
import { keepMarks, type Marks, marksOf } from './memory';

/** The marks are null once the guide has been left. */
export function useMarks(table: string): [Marks | null, (marks: Marks | null) => void] {
  const [marks, setMarks] = useState(() => marksOf(table));
  function keep(changed: Marks | null) {
    keepMarks(table, changed);
    setMarks(changed);
  }
  return [marks, keep];
}
