import { SettingsDialog } from '../../session/hud/dialogs/settings';
import { changeSettings, useSettings } from '../../session/settings';
import { Switch } from '../../ui/fields';

export function BattleSettings({ onClose }: { onClose(): void }) {
  const { brightNights } = useSettings();
  return (
    <SettingsDialog onClose={onClose}>
      <Switch label="Brighten the night" on={brightNights} onChange={(on) => changeSettings({ brightNights: on })} />
    </SettingsDialog>
  );
}
