import { useMemo, useState } from 'react';
import { loadHangar } from '../../hangar/loading';
import { flush } from '../../hangar/saving';
import { useHangar } from '../../hangar/store';
import { Failure } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { ArmySelect, WhyBarred } from '../armies/army-select';
import { isOwn, offerFor, offersFrom, shelfWith, useShelf, type Offer } from '../armies/offers';
import { HangarLink } from '../hangar-link';
import { send } from './send';
import type { SideProps } from './side-card';

export function ArmyPicker({ lobby: { terms }, seat, holder: { side, limit, source, written } }: SideProps) {
  const { error } = useLoaded(loadHangar);
  const shelf = useShelf();
  const [{ theatre }, { fragileDiscount }] = [terms.field, terms.options];
  const offers = useMemo(
    () => offersFrom(shelfWith(shelf, written), { limit, theatre, fragileDiscount }),
    [shelf, written, limit, theatre, fragileDiscount],
  );
  // One that cannot be taken is shown with its reasons, and the side keeps the army that it has.
  const [refused, setRefused] = useState<Offer>();
  const [fielded, tried] = [offerFor(offers, source?.pick), offerFor(offers, refused?.pick)];
  const newest = useHangar(({ revisions }) => (isOwn(source?.pick) ? revisions[source.pick.hangar] : undefined));
  const edited = newest !== undefined && newest > (source?.revision ?? 0) ? fielded : undefined;

  async function take(offer: Offer) {
    setRefused(offer.barred ? offer : undefined);
    if (offer.barred) return;
    await flush();
    send('pick-army', { seat, army: offer.pick });
  }

  return (
    <div className="stack tight">
      <div className="row lobby-picker">
        <ArmySelect offers={offers} picked={tried?.barred ? tried : fielded} otherwise={side} onPick={take} />
        <HangarLink>My hangar</HangarLink>
      </div>
      <Failure message={error ?? null} />
      {tried && <WhyBarred offer={tried} />}
      {tried?.barred && (
        <p className="warning small">
          This side still has <bdi>{side}</bdi>.
        </p>
      )}
      {edited && (
        <p className="notice row">
          <span className="grow">This army has been edited since the lobby took its copy.</span>
          <button onClick={() => take(edited)}>Use the edited army</button>
        </p>
      )}
    </div>
  );
}
