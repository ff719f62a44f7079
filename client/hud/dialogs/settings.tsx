import { useState } from 'react';
import { tell, useSession } from '../../battle/session';
import { changeSettings, useSettings } from '../../battle/settings';
import { keepName, playerName } from '../../net/identity';
import { Dialog } from '../../ui/dialog';
import { NameField } from '../../ui/name-field';

const SPEEDS = { Slow: 0.6, Normal: 1, Fast: 2.5, Instant: 0 };

function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label className="row">
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      <span className="grow">{label}</span>
    </label>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const { speed, reducedMotion, muted, lowGraphics } = useSettings();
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
      <label className="field">
        Animation speed
        <select value={speed} onChange={({ target }) => changeSettings({ speed: Number(target.value) })}>
          {Object.entries(SPEEDS).map(([label, value]) => (
            <option key={label} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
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
