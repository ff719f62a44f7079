import { createElement, useEffect, type ComponentType, type ReactNode } from 'react';
import type { GameId } from '#shared/protocol/games';
import { RulesPanel } from '../../reference/panel';
import type { Presenter } from '../presenter';
import { useSession } from '../session';
import { InviteDialog } from './dialogs/invite';
import { MatchDialog } from './dialogs/match';
import { NotesDialog } from './dialogs/notes';
import { openDialog, useOpenDialog, type GameDialog } from './dialogs/open-dialog';
import { PresenterContext } from './showing';
import { useDecisionAlert } from './use-decision-alert';
import './frame.css';
import './top-bar.css';
import './log.css';
import './dice.css';

const needsGuests = () => {
  const { table } = useSession.getState();
  return table?.isOwner && !table.campaign && table.seats.some(({ name }) => name === null);
};

interface TableFrameProps {
  game: GameId;
  presenter: Presenter;
  /** For the tab's title. */
  title: string;
  dialogs: Partial<Record<GameDialog, ComponentType<{ onClose(): void }>>>;
  children: ReactNode;
}

/** The whole window of any table. Every other part in this folder but the chat and the links must be inside it. */
export function TableFrame({ game, presenter, title, dialogs, children }: TableFrameProps) {
  const open = useOpenDialog();
  const dialog = open && { invite: InviteDialog, match: MatchDialog, ...dialogs }[open];
  useDecisionAlert(title, presenter);
  useEffect(() => {
    if (needsGuests()) openDialog('invite');
    return () => openDialog(null);
  }, []);
  return (
    <PresenterContext value={presenter}>
      <div className="table-frame">
        {children}
        <RulesPanel game={game} />
        {dialog && createElement(dialog, { onClose: () => openDialog(null) })}
        <NotesDialog />
      </div>
    </PresenterContext>
  );
}
