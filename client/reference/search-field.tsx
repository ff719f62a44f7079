import type { Ref } from 'react';

interface SearchFieldProps {
  ref?: Ref<HTMLInputElement>;
  query: string;
  onQuery(query: string): void;
}

export const SearchField = ({ ref, query, onQuery }: SearchFieldProps) => (
  <input
    ref={ref}
    type="search"
    aria-label="Search the rules"
    placeholder="Search the rules"
    maxLength={80}
    autoComplete="off"
    value={query}
    onChange={({ target }) => onQuery(target.value)}
  />
);
