import { useMemo } from 'react';
import { unique } from '#shared/engine/collections';
import { Maybe, optionsOf } from '../small-fields';
import { valuesIn, type Facet, type Offer, type Query } from './finding';

const ORDERS = optionsOf({ name: 'Name', cost: 'Cost' });

const asOptions = (values: string[]) => values.map((value) => [value, value] as const);

interface FiltersProps<Card> {
  offers: Offer<Card>[];
  facets: Facet<Card>[];
  query: Query;
  onChange(query: Query): void;
}

/** Each filter offers only the values that some card has. */
export function Filters<Card>({ offers, facets, query, onChange }: FiltersProps<Card>) {
  const values = useMemo(() => facets.map((facet) => valuesIn(offers, facet)), [offers, facets]);
  const sources = useMemo(() => unique(offers.map(({ source }) => source)), [offers]);
  return (
    <div className="small-fields card-filters">
      {facets.map(({ label }, index) => {
        const picked = query.picks[label];
        return (
          <Maybe
            key={label}
            label={label}
            options={asOptions(unique([...(values[index] ?? []), ...(picked === undefined ? [] : [picked])]))}
            value={picked}
            onChange={(pick) => onChange({ ...query, picks: { ...query.picks, [label]: pick } })}
          />
        );
      })}
      {sources.length > 1 && (
        <Maybe
          label="Source"
          options={asOptions(sources)}
          value={query.source}
          onChange={(source) => onChange({ ...query, source })}
        />
      )}
      <Maybe
        label="Order"
        none="As listed"
        options={ORDERS}
        value={query.order}
        onChange={(order) => onChange({ ...query, order })}
      />
    </div>
  );
}
