import type { BattleEvent } from '#shared/skirmish/events';
import { attackAround } from '../battle/attacks-in-log';
import { focus } from '../battle/focus';
import { useStage } from '../battle/stage';
import { Log } from '../session/hud/log';

/** A roll that belongs to an attack recalls the whole attack. */
function recall(place: number): void {
  focus({ recalled: attackAround(useStage.getState().log, place) ?? place, tool: 'play', eyeView: false });
}

const pressOf = ({ type }: BattleEvent, place: number) =>
  ['roll', 'attack', 'moved'].includes(type) ? () => recall(place) : undefined;

export function BattleLog() {
  return <Log label="Battle log" pressOf={pressOf} />;
}
