import { useState } from 'react';
import { tell, useSession } from '../../battle/session';
import { changeSettings, useSettings, type Lighting } from '../../battle/settings';
import { keepName, playerName } from '../../net/identity';
import { Dialog } from '../../ui/dialog';
import { NameField } from '../../ui/name-field';

const SPEEDS = { Slow: 0.6, Normal: 1, Fast: 2.5, Instant: 0 };

const LIGHTING: Record<string, Lighting> = { Day: 'day', Dawn: 'dawn', Dusk: 'dusk', Night: 'night' };

interface PickProps<T> {
  label: string;
  options: Record<string, T>;
  value: T;
  onChange(picked: T): void;
}

function Pick<T>({ label, options, value, onChange }: PickProps<T>) {
  const names = Object.keys(options);
  return (
    <label className="field">
      {label}
      <select
        value={names.find((name) => options[name] === value)}
        onChange={({ target }) => onChange(options[target.value] ?? value)}
      >
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label className="row">
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      <span className="grow">{label}</span>
    </label>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const { speed, reducedMotion, muted, lowGraphics, lighting } = useSettings();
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
      <Pick
        label="Animation speed"
        options={SPEEDS}
        value={speed}
        onChange={(picked) => changeSettings({ speed: picked })}
      />
      <Pick
        label="Light on the table"
        options={LIGHTING}
        value={lighting}
        onChange={(picked) => changeSettings({ lighting: picked })}
      />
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
