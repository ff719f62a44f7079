import { teamsOf } from '#shared/campaign/war';
import { RULES_BINDING } from '../reference/opening';
import { REPLAY_BINDING, TAKE_BACK_BINDING } from '../session/history-keys';
import { ControlsTable } from '../session/hud/controls-table';
import type { Binding } from '../session/keys';
import { Dialog } from '../ui/dialog';
import { selectTeam, useWarFocus } from './focus';
import { Legend } from './map/legend';
import { useWar, useWarStage } from './presenter';

function selectNext(): void {
  const { shown } = useWarStage.getState();
  const teams = shown ? teamsOf(shown, shown.seat) : [];
  const place = teams.findIndex(({ id }) => id === useWarFocus.getState().team);
  selectTeam(teams[(place + 1) % teams.length]?.id ?? null);
}

export const WAR_BINDINGS: Binding[] = [
  { keys: ['n'], does: 'Select the next Team', act: selectNext },
  { keys: ['escape'], shownAs: 'Esc', does: 'Select nothing', act: () => selectTeam(null) },
  TAKE_BACK_BINDING,
  RULES_BINDING,
  REPLAY_BINDING,
];

const POINTING = [
  ['Press a counter', 'Select that Team, and open its roster'],
  ['Press a green tile', 'Move there. Press beside any counter that is in it'],
  ['Press a red tile', 'Get ready to attack it'],
  ['Press any other tile', 'Learn why the Team cannot go there'],
  ['Tab, then Enter', 'The same, by keyboard'],
];

export function WarHelp({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Controls" onClose={onClose}>
      <ControlsTable pointing={POINTING} bindings={WAR_BINDINGS} />
      <p className="small">
        A counter shows its Team’s number and how many units it has. A dot marks damage. Dotted trails show the moves of
        each side’s latest turn.
      </p>
      <Legend map={useWar().terms.map} />
    </Dialog>
  );
}
