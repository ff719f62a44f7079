import { HangarLink } from '../hangar-link';
import { isOwn, keyOf, type Offer } from './offers';

const labelOf = ({ name, points, barred }: Offer) => `${name} (${points})${barred ? `: ${barred.briefly}` : ''}`;

interface ArmySelectProps {
  label?: string;
  offers: Offer[];
  picked: Offer | undefined;
  /** What it shows while none of the offers is picked. */
  otherwise: string;
  disabled?: boolean | undefined;
  onPick(offer: Offer): void;
}

/** An army that cannot be taken can still be picked, to read why. */
export function ArmySelect({ label = 'Army', offers, picked, otherwise, disabled, onPick }: ArmySelectProps) {
  const stock = offers.filter(({ pick }) => typeof pick === 'string').toSorted((a, b) => b.points - a.points);
  const groups = {
    'The scenario’s own': offers.filter(({ pick }) => typeof pick !== 'string' && !isOwn(pick)),
    'My hangar': offers.filter(({ pick }) => isOwn(pick)),
    'Stock armies': stock.filter(({ barred }) => !barred),
    'Stock armies that cannot be taken': stock.filter(({ barred }) => barred),
  };
  function choose(key: string) {
    const offer = offers.find(({ pick }) => keyOf(pick) === key);
    if (offer) onPick(offer);
  }
  return (
    <label className="field">
      {label}
      <select
        disabled={disabled}
        value={picked ? keyOf(picked.pick) : ''}
        onChange={({ target }) => choose(target.value)}
      >
        {!picked && <option value="">{otherwise}</option>}
        {Object.entries(groups).map(
          ([heading, listed]) =>
            listed.length > 0 && (
              <optgroup key={heading} label={heading}>
                {listed.map((offer) => (
                  <option key={keyOf(offer.pick)} value={keyOf(offer.pick)}>
                    {labelOf(offer)}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
    </label>
  );
}

export function WhyBarred({ offer: { name, pick, barred } }: { offer: Offer }) {
  if (!barred) return null;
  return (
    <p role="alert" className="notice bad small">
      <bdi>{name}</bdi> cannot be taken. {barred.reasons.join(' ')}{' '}
      {isOwn(pick) && <HangarLink to={`/armies/${pick.hangar}`}>Edit this army</HangarLink>}
    </p>
  );
}
