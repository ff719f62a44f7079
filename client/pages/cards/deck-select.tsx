import { HangarLink } from '../hangar-link';
import { keyOf, type DeckOffer } from './deck-offers';

interface DeckSelectProps {
  offers: DeckOffer[];
  picked: DeckOffer | undefined;
  /** What it shows while none of the offers is picked. */
  otherwise: string;
  onPick(offer: DeckOffer): void;
}

/** An illegal deck can still be picked, to read why. */
export function DeckSelect({ offers, picked, otherwise, onPick }: DeckSelectProps) {
  const groups = { 'My hangar': offers.filter(({ own }) => own), 'Stock decks': offers.filter(({ own }) => !own) };
  function choose(key: string) {
    const offer = offers.find(({ pick }) => keyOf(pick) === key);
    if (offer) onPick(offer);
  }
  return (
    <label className="field">
      Deck
      <select value={picked ? keyOf(picked.pick) : ''} onChange={({ target }) => choose(target.value)}>
        {!picked && <option value="">{otherwise}</option>}
        {Object.entries(groups).map(
          ([heading, listed]) =>
            listed.length > 0 && (
              <optgroup key={heading} label={heading}>
                {listed.map(({ pick, name, problems }) => (
                  <option key={keyOf(pick)} value={keyOf(pick)}>
                    {problems.length > 0 ? `${name}: illegal` : name}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
    </label>
  );
}

export const DeckPlan = ({ offer }: { offer: DeckOffer | undefined }) =>
  offer?.plan && (
    <p className="small">
      <bdi>{offer.plan}</bdi>
    </p>
  );

const MOST_PROBLEMS = 3;

export function WhyIllegal({ offer: { name, own, problems } }: { offer: DeckOffer }) {
  const untold = problems.length - MOST_PROBLEMS;
  return (
    problems.length > 0 && (
      <p role="alert" className="notice bad small">
        <bdi>{name}</bdi> cannot be played. {problems.slice(0, MOST_PROBLEMS).join(' ')}{' '}
        {untold > 0 && `And ${untold} more. `}
        {own && <HangarLink to={`/decks/${own}`}>Edit this deck</HangarLink>}
      </p>
    )
  );
}
