import { type ReactNode, useState } from 'react';
import { tellOrExplain, useSession } from '../../session/session';
import { Dialog } from '../../ui/dialog';
import { Explained, Switch } from '../../ui/fields';

interface StopsDialogProps {
  usual: string[];
  /** The words for the stop of that name. */
  bluff: string;
  onClose(): void;
  /** Lays out the other stops. */
  children(box: (stop: string, label: string) => ReactNode): ReactNode;
}

const BLUFF =
  'With this on, the game waits for you at a stop whatever your hand holds. With it off you pass less often, but your opponent can tell from a pause that you have something to play.';

export function StopsDialog({ usual, bluff, onClose, children }: StopsDialogProps) {
  const table = useSession((session) => session.table);
  // Kept here, or a second tick made before the server has answered would undo the first.
  const [chosen, setChosen] = useState(table?.stops ?? usual);
  const choose = (wanted: string[]) => tellOrExplain('prefer', { stops: wanted }) && setChosen(wanted);
  const box = (stop: string, label: string) => (
    <Switch
      key={stop}
      label={label}
      on={chosen.includes(stop)}
      onChange={(on) => choose(on ? [...chosen, stop] : chosen.filter((each) => each !== stop))}
    />
  );
  return (
    <Dialog title="Stops" onClose={onClose}>
      <p className="quiet">
        You always get the chance to respond to your opponent’s card. Tick the other moments at which you want priority.
        At the rest, the game passes for you.
      </p>
      {table?.askEverything && <p className="notice">“Ask me everything” is on in Settings, so you stop everywhere.</p>}
      {children(box)}
      <Explained means={BLUFF}>{box('bluff', bluff)}</Explained>
      <div className="row">
        <button onClick={() => choose(usual)}>Use the usual stops</button>
      </div>
    </Dialog>
  );
}
