import { Gavel, ScrollText } from 'lucide-react';
import type { Battle } from '#shared/skirmish/battle';
import { aimOf } from '#shared/skirmish/victory/aim';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { useWholeBattle } from '../battle/stage';
import { openDialog } from '../session/hud/dialogs/open-dialog';
import { TopBar } from '../session/hud/top-bar';
import { isPlaying } from '../session/motions';
import { useSession } from '../session/session';
import { IconButton } from '../ui/icon-button';
import { Term } from '../ui/term';
import { Conditions } from './conditions';
import { Players } from './players';

function progressOf({ round, roundsRolled, terms }: Battle): string {
  const { rounds } = GAME_TYPES[terms.gameType];
  if (round === 0) return 'Deployment';
  if (rounds?.are === 'target') return `Round ${round}, hold for ${roundsRolled}`;
  return rounds ? `Round ${round} of ${roundsRolled}` : `Round ${round}`;
}

export function BattleTopBar() {
  const playing = useSession(isPlaying);
  const battle = useWholeBattle();
  const gameType = GAME_TYPES[battle.terms.gameType];
  const situation = (
    <>
      {gameType.name !== battle.terms.name && <span className="wide-only">{gameType.name} ·</span>}
      <Term means={`${gameType.name}. ${aimOf(battle.terms)}`}>{progressOf(battle)}</Term>
      <Conditions />
    </>
  );
  return (
    <TopBar title={battle.terms.name} situation={situation} players={<Players />} crowded={battle.sides.length > 2}>
      {playing && <IconButton icon={Gavel} label="Overrule the referee" onClick={() => openDialog('referee')} />}
      <IconButton icon={ScrollText} label="Briefing and table rules" onClick={() => openDialog('briefing')} />
    </TopBar>
  );
}
