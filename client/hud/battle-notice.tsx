import { useAdvice } from '../battle/advice';
import { Notice } from '../session/hud/notice';

export function BattleNotice() {
  const failing = useAdvice(({ tools }) => tools === 'failing');
  return <Notice otherwise={failing && 'The measuring tools could not be loaded. Still trying.'} />;
}
