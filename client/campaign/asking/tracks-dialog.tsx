import { useState } from 'react';
import { sideName, sideOf } from '#shared/campaign/war';
import type { Seat } from '#shared/engine/game';
import { MotionForm } from '../../session/hud/motion-form';
import { Dialog } from '../../ui/dialog';
import { NumberField, Pick } from '../../ui/fields';
import { TRACKS } from '../board/tracks';
import { useWar } from '../presenter';

export function TracksDialog({ onClose }: { onClose(): void }) {
  const war = useWar();
  const tracksOf = (seat: Seat) => ({
    seat,
    requisition: sideOf(war, seat).requisition,
    warEffort: sideOf(war, seat).warEffort,
  });
  const [tracks, setTracks] = useState(() => tracksOf(war.seat));
  return (
    <Dialog title="Change the tracks" onClose={onClose}>
      <MotionForm motion={{ type: 'amend', amendment: { type: 'tracks', ...tracks } }} deed="change them">
        <p className="quiet">For a deal between sides, or a rule of your own.</p>
        <Pick
          label="Side"
          options={war.sides.map((_, seat) => [sideName(war, seat), seat])}
          value={tracks.seat}
          onChange={(seat) => setTracks(tracksOf(seat))}
        />
        {(['requisition', 'warEffort'] as const).map((id) => (
          <NumberField
            key={`${id} ${tracks.seat}`}
            label={TRACKS[id].name}
            range={[0, 999]}
            value={tracks[id]}
            onChange={(value) => setTracks({ ...tracks, [id]: value })}
          />
        ))}
      </MotionForm>
    </Dialog>
  );
}
