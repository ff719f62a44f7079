import { Pick } from '../../../ui/fields';
import type { Filter } from './listings';

const LONGEST_SEARCH = 80;

interface FiltersProps {
  filter: Filter;
  shelves: string[];
  onChange(filter: Filter): void;
}

export function Filters({ filter, shelves, onChange }: FiltersProps) {
  return (
    <search className="catalogue-filters">
      <input
        type="search"
        aria-label="Search profiles"
        placeholder="Name, weapon or ability"
        maxLength={LONGEST_SEARCH}
        value={filter.search}
        onChange={({ target }) => onChange({ ...filter, search: target.value })}
      />
      <Pick<Filter['shelf']>
        label="Type"
        options={[['All', undefined], ...shelves.map((shelf) => [shelf, shelf] as const)]}
        value={filter.shelf}
        onChange={(shelf) => onChange({ ...filter, shelf })}
      />
      <Pick<Filter['origin']>
        label="Origin"
        options={[
          ['All', undefined],
          ['Stock', 'stock'],
          ['Designed', 'designed'],
          ['Imported', 'imported'],
        ]}
        value={filter.origin}
        onChange={(origin) => onChange({ ...filter, origin })}
      />
      <Pick<Filter['theatre']>
        label="Fit for"
        options={[
          ['Any', undefined],
          ['Space', 'space'],
          ['Ground', 'planet'],
        ]}
        value={filter.theatre}
        onChange={(theatre) => onChange({ ...filter, theatre })}
      />
    </search>
  );
}
