import { create } from 'zustand';
import { isRefusal } from '#shared/engine/refusal';
import type { MapPiece } from '#shared/formats/map';
import { withPlacings } from '#shared/protocol/lobby';
import type { TerrainEdit } from '#shared/protocol/requests';
import { editBetween, inverseOf, joined, ONLY_SEATED, placingsOf } from '#shared/protocol/terrain-edits';
import { notify, useSession } from '../../../session/session';
import { api } from '../../../net/api';

const MOST_UNDO_STEPS = 200;
const NOT_YOURS_NOW = 'Someone else has changed those pieces since, so that step is skipped.';

/** Only this player's own edits. Undoing one makes its inverse, as a new edit. */
interface History {
  past: TerrainEdit[];
  future: TerrainEdit[];
  /** The key of the last change, which the next joins if it has the same. */
  merge?: string | undefined;
}

/** An edit that is shown, and not yet stored. */
interface Pending {
  edit: TerrainEdit;
  /** It has one once it is sent. */
  tag?: string;
  /** To go back to if it is refused. */
  before: History;
}

interface SharedTerrain {
  /** What is stored, with this player's pending edits on top. */
  shown: MapPiece[];
  pending: Pending[];
  history: History;
}

const untouched = (): SharedTerrain => ({
  shown: useSession.getState().terrain?.pieces ?? [],
  pending: [],
  history: { past: [], future: [] },
});

export const useSharedTerrain = create(untouched);
const { getState, setState } = useSharedTerrain;

function show(pending: Pending[]): void {
  const pieces = pending.reduce((terrain, { edit }) => {
    const placings = placingsOf(terrain, edit);
    return isRefusal(placings) ? terrain : withPlacings(terrain, placings);
  }, useSession.getState().terrain?.pieces ?? []);
  // Keeping the same list spares the scene a rebuild when the server confirms what is already shown.
  setState(({ shown }) => ({ pending, shown: editBetween(shown, pieces).length > 0 ? pieces : shown }));
}

/** Later edits may build on the refused one, so they go with it. */
function takeBack(tag: string, reason: string): void {
  const { pending } = getState();
  const refused = pending.find((each) => each.tag === tag);
  if (!refused) return;
  setState({ history: refused.before });
  show([]);
  notify(reason);
}

/** One at a time, so that they arrive in order. The socket confirms each, in its place among the others' edits. */
function sendNext(): void {
  const [{ lobby }, [next, ...rest]] = [useSession.getState(), getState().pending];
  if (!lobby || !next || next.tag) return;
  const tag = String(crypto.getRandomValues(new Uint32Array(2)));
  setState({ pending: [{ ...next, tag }, ...rest] });
  api.editTerrain(lobby.id, { tag, edit: next.edit }).catch((error: Error) => takeBack(tag, error.message));
}

useSession.subscribe(({ terrain }, before) => {
  if (terrain === before.terrain) return;
  if (!terrain) return setState(untouched());
  // A whole terrain follows a reconnection. An edit sent before it is in it, or else comes as news.
  show(getState().pending.filter(({ tag }) => !tag || (terrain.tag !== null && tag !== terrain.tag)));
  sendNext();
});

function whyNotNow(): string | undefined {
  const { lobby, lost } = useSession.getState();
  if (!lobby?.seats.some(({ mine }) => mine)) return ONLY_SEATED;
  return lost ? 'There is no connection. Try again when it is back.' : undefined;
}

/** Edits made while one is on its way go together. */
function make(edit: TerrainEdit, history: History): void {
  const { pending, history: before } = getState();
  const waiting = pending.find(({ tag }) => !tag);
  const next = waiting ? { ...waiting, edit: joined(waiting.edit, edit) } : { edit, before };
  useSession.setState({ notice: null });
  setState({ history });
  show([...pending.filter(({ tag }) => tag), ...(next.edit.length > 0 ? [next] : [])]);
  sendNext();
}

export function changeTerrain(edit: TerrainEdit, merge?: string): void {
  const { shown, history } = getState();
  const placings = placingsOf(shown, edit);
  const objection = whyNotNow() ?? (isRefusal(placings) && placings.refused);
  if (objection) return notify(objection);
  if (edit.length === 0) return;
  const last = merge !== undefined && merge === history.merge ? history.past.at(-1) : undefined;
  const past = last ? history.past.with(-1, joined(last, edit)) : [...history.past, edit];
  make(edit, { past: past.slice(-MOST_UNDO_STEPS), future: [], merge });
}

function step(from: 'past' | 'future', to: 'past' | 'future'): void {
  const objection = whyNotNow();
  if (objection) return notify(objection);
  const { shown, history } = getState();
  const edit = inverseOf(history[from].at(-1) ?? []);
  const rest = { ...history, [from]: history[from].slice(0, -1), merge: undefined };
  if (!isRefusal(placingsOf(shown, edit))) return make(edit, { ...rest, [to]: [...history[to], edit] });
  setState({ history: rest });
  notify(NOT_YOURS_NOW);
}

export const undoTerrain = (): void => step('past', 'future');
export const redoTerrain = (): void => step('future', 'past');
