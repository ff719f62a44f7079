import { useState, type ReactNode } from 'react';
import { tell, useSession } from '../../session';
import { changeSettings, useSettings } from '../../settings';
import { keepName, playerName } from '../../../net/identity';
import { Dialog } from '../../../ui/dialog';
import { NameField } from '../../../ui/name-field';
import { Pick, Switch } from '../../../ui/fields';
import { Failure } from '../../../ui/states';
import { turnNotificationsOn } from '../use-decision-alert';

const SPEEDS = Object.entries({ Slow: 0.6, Normal: 1, Fast: 2.5, Instant: 0 });

/** Its children are the game's own settings. */
export function SettingsDialog({ onClose, children }: { onClose(): void; children?: ReactNode }) {
  const { speed, reducedMotion, muted, lowGraphics, notifies } = useSettings();
  const [noNotifications, setNoNotifications] = useState<string | null>(null);
  const table = useSession((session) => session.table);
  const seat = table?.seats.find(({ mine }) => mine);
  const [before] = useState(seat?.name ?? playerName() ?? '');
  const [name, setName] = useState(before);

  function close() {
    if (name.trim() && name !== before) {
      keepName(name);
      tell('rename', { name });
    }
    onClose();
  }

  return (
    <Dialog title="Settings" onClose={close}>
      <NameField name={name} onChange={setName} />
      {seat && (
        <Switch
          label="Ask me everything, even choices with one sensible answer"
          on={table?.askEverything ?? false}
          onChange={(askEverything) => tell('prefer', { askEverything })}
        />
      )}
      <Switch
        label="Notify me when it is my decision and I am in another window"
        on={notifies}
        onChange={(on) =>
          on ? void turnNotificationsOn().then(setNoNotifications) : changeSettings({ notifies: false })
        }
      />
      <Failure message={noNotifications} />
      <Pick
        label="Animation speed"
        options={SPEEDS}
        value={speed}
        onChange={(picked) => changeSettings({ speed: picked })}
      />
      {children}
      <Switch label="Reduced motion" on={reducedMotion} onChange={(on) => changeSettings({ reducedMotion: on })} />
      <Switch label="Sound" on={!muted} onChange={(on) => changeSettings({ muted: !on })} />
      <Switch
        label="Low graphics, for a weak machine"
        on={lowGraphics}
        onChange={(on) => changeSettings({ lowGraphics: on })}
      />
    </Dialog>
  );
}
