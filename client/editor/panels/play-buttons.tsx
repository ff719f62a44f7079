import { Swords } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { saved } from '../../hangar/saved';
import { useOpenTable } from '../../pages/use-open-table';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/states';
import { useTask } from '../../ui/use-task';
import { useDesk } from '../desk';

export function PlayButtons({ id }: { id: string }) {
  const { sides } = useDesk().scenario;
  const [, go] = useLocation();
  const [playing, inviting] = [useOpenTable(), useTask()];
  const [pressed, setPressed] = useState<'play' | 'invite'>();
  const busy = playing.busy || inviting.busy;
  const error = pressed && (pressed === 'play' ? playing : inviting).error;

  function play() {
    setPressed('play');
    const seats = sides.map((_, seat) => (seat === 0 ? 'me' : 'computer'));
    playing.open({ scenario: { hangar: id }, seats }, () => saved(id));
  }

  function invite() {
    setPressed('invite');
    inviting.run(() => saved(id).then(() => go(`/new?hangar=${id}`)));
  }

  return (
    <>
      <button disabled={busy} onClick={invite}>
        Set up a table
      </button>
      <button className="primary" title="As side 1" disabled={busy} onClick={play}>
        <Swords size={16} /> Play the computer
      </button>
      {error && (
        <Dialog title="It cannot be played yet" onClose={() => setPressed(undefined)}>
          <Failure message={error} />
        </Dialog>
      )}
    </>
  );
}
