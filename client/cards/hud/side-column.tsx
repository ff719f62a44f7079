import { List } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Chat } from '../../session/hud/chat';
import { Notice } from '../../session/hud/notice';
import { useSession } from '../../session/session';
import { IconButton } from '../../ui/icon-button';
import { CardList, type ListedZone } from './card-list';
import { CardLog } from './card-log';

interface SideColumnProps {
  turn: ReactNode;
  /** The chain and the battle. */
  situation: ReactNode;
  zones: ListedZone[];
  /** The question, which keeps to the foot so that its usual answer never moves. */
  children: ReactNode;
}

export function SideColumn({ turn, situation, zones, children }: SideColumnProps) {
  const atTable = useSession(({ table }) => table !== null);
  const [isListed, setListed] = useState(false);
  return (
    <aside className="side-column" aria-label="The game">
      <div className="turn">
        {turn}
        <IconButton icon={List} label="List the cards" pressed={isListed} onClick={() => setListed(!isListed)} />
      </div>
      <div className="situation-panels scrolls stack" tabIndex={0} role="group" aria-label="Chain and battle">
        {situation}
      </div>
      <div className="record">
        <CardLog />
        {atTable && <Chat />}
        <CardList zones={zones} pinned={isListed} />
      </div>
      <Notice />
      {children}
    </aside>
  );
}
