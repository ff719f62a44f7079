import { createElement, lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import type { GameId } from '#shared/protocol/games';
import { RulesPanel } from '../../reference/panel';
import { Boundary } from '../../ui/boundary';
import { Dialog } from '../../ui/dialog';
import { Reload } from '../../ui/states';
import type { Presenter } from '../presenter';
import { useSession } from '../session';
import { NotesDialog } from './dialogs/notes';
import { openDialog, useOpenDialog, type GameDialog } from './dialogs/open-dialog';
import { PresenterContext } from './showing';
import { useDecisionAlert } from './use-decision-alert';
import './frame.css';
import './top-bar.css';
import './log.css';
import './dice.css';

const InviteDialog = lazy(() => import('./dialogs/invite'));
const MatchDialog = lazy(() => import('./dialogs/match'));

const close = () => openDialog(null);

const NOT_FETCHED = (
  <Dialog title="This could not be opened" onClose={close}>
    <Reload why="The connection dropped, or Sortie has been updated." />
  </Dialog>
);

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
    return close;
  }, []);
  return (
    <PresenterContext value={presenter}>
      <div className="table-frame">
        {children}
        <RulesPanel game={game} />
        {dialog && (
          <Boundary key={open} fallback={NOT_FETCHED}>
            <Suspense>{createElement(dialog, { onClose: close })}</Suspense>
          </Boundary>
        )}
        <NotesDialog />
      </div>
    </PresenterContext>
  );
}
