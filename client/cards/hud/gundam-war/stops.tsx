import { FREE_TIMINGS, OTHER_STOPS, STOPS, USUAL_STOPS } from '#shared/gundam-war/stops';
import { StopsDialog } from '../stops-dialog';

const { bluff, ...others } = OTHER_STOPS;
const TURNS = { own: 'In my turn', their: 'In their turn' };

export const Stops = ({ onClose }: { onClose(): void }) => (
  <StopsDialog usual={USUAL_STOPS} bluff={bluff} onClose={onClose}>
    {(box) => (
      <>
        <div className="stop-columns">
          {Object.entries(TURNS).map(([turn, heading]) => (
            <fieldset key={turn} aria-label={heading}>
              <h3>{heading}</h3>
              {Object.entries(FREE_TIMINGS).map(([timing, label]) =>
                STOPS.some((stop) => stop === `${turn}-${timing}`) ? (
                  box(`${turn}-${timing}`, label)
                ) : (
                  <p key={timing} className="quiet">
                    {label}: always
                  </p>
                ),
              )}
            </fieldset>
          ))}
        </div>
        <div>{Object.entries(others).map(([stop, label]) => box(stop, label))}</div>
      </>
    )}
  </StopsDialog>
);
