import { create } from 'zustand';
import { isEvent } from '#shared/engine/events';
import type { Seat, View } from '#shared/engine/game';
import { ANSWERS } from '#shared/engine/narration';
import { patched } from '#shared/engine/patch';
import type { MapPiece } from '#shared/formats/map';
import { withPlacings, type AnyLobby, type TerrainNews } from '#shared/protocol/lobby';
import type { ChatLine, Hint, MatchStatus, SeenGesture, TableInfo, ToClient } from '#shared/protocol/messages';
import type { ToServer } from '#shared/protocol/requests';
import type { Invited } from '#shared/protocol/responses';
import { connect, type Connection } from '../net/connection';
import type { Presenter } from './presenter';

/** This tab's place at a table, and the newest that the server has said. */
export interface Session extends MatchStatus {
  /** Only until the match starts. */
  lobby: AnyLobby | null;
  /** The lobby's, as stored. The tag is of the edit that made it, or null if it came whole. */
  terrain: { pieces: MapPiece[]; tag: string | null } | null;
  table: TableInfo | null;
  newest: View | null;
  /** Null until the game's own code has loaded. */
  presenter: Presenter | null;
  chat: ChatLine[];
  gestures: SeenGesture[];
  /** For the open prompt, so the next update drops it. */
  hint: Hint | 'awaited' | null;
  /** A command has gone, and its answer has not come. */
  awaiting: boolean;
  /** Why there is no connection, while there is none. */
  lost: string | null;
  invited: Invited | null;
  turnedAway: string | null;
  /** A new object each time, so that the same words twice are shown twice. */
  notice: { text: string; isNews?: boolean } | null;
}

const NO_SESSION: Session = {
  lobby: null,
  terrain: null,
  table: null,
  newest: null,
  presenter: null,
  promptId: 0,
  proposal: null,
  takeBackNeeds: null,
  mayDispute: false,
  chat: [],
  gestures: [],
  hint: null,
  awaiting: false,
  lost: null,
  invited: null,
  turnedAway: null,
  notice: null,
};

export const useSession = create<Session>(() => NO_SESSION);
const { getState, setState } = useSession;

let connection: Connection | undefined;
let wholeLog: unknown[] = [];

export const refusalIn = ({ notice }: Session): string | null => (notice && !notice.isNews ? notice.text : null);

export const notify = (text: string): void => setState({ notice: { text } });

function onSnapshot({ view: sent, log, ...rest }: ToClient['snapshot']): void {
  const { newest: before, presenter } = getState();
  const newest = (before && presenter?.inherit?.(sent, before)) ?? sent;
  wholeLog = [...log];
  presenter?.director.cut();
  setState({ ...NO_SESSION, ...rest, newest, presenter });
  presenter?.setStage(newest, log);
}

function onUpdate({ patch, events, yours, ...status }: ToClient['update']): void {
  const newest = patched<View>(getState().newest, patch);
  wholeLog.push(...events);
  getState().presenter?.director.queue(events, newest);
  const answer = yours ? undefined : events.find((event) => isEvent('answered', event));
  // The log may be closed, and the banner does not say how a request ended.
  if (answer)
    setState({
      notice: { text: `${getState().table?.seats[answer.seat]?.name} ${ANSWERS[answer.answer]}.`, isNews: true },
    });
  setState({ ...status, newest, hint: null, awaiting: getState().awaiting && !yours });
}

function onLobby({ lobby, chat, terrain }: ToClient['lobby']): void {
  setState({ lobby, chat, lost: null, ...(terrain && { terrain: { pieces: terrain, tag: null } }) });
}

function onTerrainEdit({ tag, placings, ...news }: TerrainNews): void {
  const { lobby, terrain } = getState();
  if (lobby?.game !== 'skirmish' || !terrain) return;
  setState({
    lobby: { ...lobby, ...news, seats: lobby.seats.map((seat) => ({ ...seat, ready: seat.computer })) },
    terrain: { pieces: withPlacings(terrain.pieces, placings), tag },
  });
}

function onGesture(seen: SeenGesture): void {
  const others = getState().gestures.filter(({ connection: id }) => id !== seen.connection);
  setState({ gestures: seen.gesture ? [...others, seen] : others });
}

function onRefused({ reason }: ToClient['refused']): void {
  const { hint } = getState();
  setState({ awaiting: false, notice: { text: reason }, hint: hint === 'awaited' ? null : hint });
}

/** Returns the function that leaves. */
export function joinTable(id: string): () => void {
  const joined = (connection = connect(id, {
    messages: {
      lobby: onLobby,
      'terrain-edit': onTerrainEdit,
      snapshot: onSnapshot,
      update: onUpdate,
      gesture: onGesture,
      table: (table) => setState({ table }),
      chat: (line) => setState({ chat: [...getState().chat, line] }),
      hint: (hint) => setState({ hint }),
      refused: onRefused,
    },
    invited: (invited) => setState({ invited }),
    lost: (lost) => setState({ lost, gestures: [] }),
    turnedAway: (turnedAway) => setState({ turnedAway }),
  }));
  return () => {
    joined.close();
    connection = undefined;
    setState(NO_SESSION);
  };
}

/** Hands the match, as it stands and from now on, to its game. Returns the function that takes it away. */
export function presentWith(presenter: Presenter): () => void {
  const { newest } = getState();
  setState({ presenter });
  if (newest) presenter.setStage(newest, [...wholeLog]);
  return () => {
    setState({ presenter: null });
    presenter.director.cut();
    presenter.clearStage();
  };
}

export const tell = <Type extends keyof ToServer>(type: Type, message: ToServer[Type]): boolean =>
  connection?.send(type, message) ?? false;

/** For what a player asked for by hand: if it cannot go, they are told so. */
export function tellOrExplain<Type extends keyof ToServer>(type: Type, message: ToServer[Type]): boolean {
  const sent = tell(type, message);
  if (!sent) notify('There is no connection. Try again when it is back.');
  return sent;
}

export const isMySeat = (seat: Seat | undefined): boolean =>
  seat !== undefined && Boolean(getState().table?.seats[seat]?.mine);
