import { STOPS, USUAL_STOPS } from '#shared/ms-war/stops';
import { StopsDialog } from '../stops-dialog';

const { bluff, ...moments } = STOPS;

export const Stops = ({ onClose }: { onClose(): void }) => (
  <StopsDialog usual={USUAL_STOPS} bluff={bluff} onClose={onClose}>
    {(box) => <div className="stops">{Object.entries(moments).map(([stop, label]) => box(stop, label))}</div>}
  </StopsDialog>
);
