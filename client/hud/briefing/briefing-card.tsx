import { Maximize2, X } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '../../session/session';
import { useWholeBattle } from '../../battle/stage';
import { recall, remember } from '../../net/remembered';
import { openDialog } from '../../session/hud/dialogs/open-dialog';
import { IconButton } from '../../ui/icon-button';
import { Briefing } from './briefing';

/** Enough for every table that one person has in set-up at once. */
const TABLES_REMEMBERED = 20;

const tablesBriefed = () => recall('briefed')?.split(' ') ?? [];

/** Stands beside the table through set-up, asking nothing, until it is put away. */
export function BriefingCard() {
  const table = useSession((session) => session.table);
  const battle = useWholeBattle();
  const [briefed, setBriefed] = useState(tablesBriefed);
  if (!table || battle.round > 0 || battle.result || briefed.includes(table.id)) return null;

  function putAway(id: string) {
    const tables = [...tablesBriefed(), id].slice(-TABLES_REMEMBERED);
    remember('briefed', tables.join(' '));
    setBriefed(tables);
  }

  return (
    <section className="panel briefing-card" aria-label="Briefing">
      <div className="row tight">
        <h2 className="grow">Briefing</h2>
        <IconButton icon={Maximize2} label="Read it all" onClick={() => openDialog('briefing')} />
        <IconButton icon={X} label="Hide the briefing" onClick={() => putAway(table.id)} />
      </div>
      <div className="scrolls">
        <Briefing battle={battle} seats={table.seats} />
      </div>
    </section>
  );
}
