import type { Seat } from '#shared/engine/game';
import type { MatchRecord } from '#shared/engine/record';
import { PASSWORD_HEADER, PASSWORD_NEEDED } from '#shared/protocol/limits';
import type { Branch, Entry, AnyNewTable, Position, TerrainRequest } from '#shared/protocol/requests';
import type { Admission, Links, Menu, TableSummary } from '#shared/protocol/responses';
import type { BattleView } from '#shared/skirmish/prompts';
import { playerKey } from './identity';
import { recall } from './remembered';

const PATIENCE_MS = 15_000;

/** The server understood and said no, so trying again will not help. */
export class Rejection extends Error {}

/** A limit on rate passes, as a fault of the server's does. */
export const failureOf = (status: number, reason: string): Error =>
  status < 500 && status !== 429 ? new Rejection(reason) : new Error(reason);

export const credentials = (): Record<string, string> => ({
  authorization: `Bearer ${playerKey()}`,
  [PASSWORD_HEADER]: encodeURIComponent(recall('password') ?? ''),
});

/** If the server wants its host's password, the player is asked for it and the call is made again. */
export async function call<T>(path: string, body?: object, init?: RequestInit): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { ...credentials(), 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...init,
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Error('The server cannot be reached. Check that it is running, and try again.');
  if (response.ok) return answer as T;
  const hasPassword =
    response.status === PASSWORD_NEEDED && (await (await import('../ui/host-password')).askForPassword());
  if (hasPassword) return call(path, body, init);
  throw failureOf(response.status, answer.error);
}

let checked: Promise<unknown> | undefined;

/** Comes before what is too long to send twice. Uploads that start together ask once, and all stop if it is not given. */
export const checkPassword = (): Promise<unknown> =>
  (checked ??= call('/host-password').catch(({ message }: Error) => {
    checked = undefined;
    throw new Error(message);
  }));

const at = (table: string, what: string) => `/tables/${encodeURIComponent(table)}/${what}`;

export const api = {
  menu: () => call<Menu>('/menu'),
  scenario: (name: string) => call<BattleView>(`/scenarios/${encodeURIComponent(name)}`),
  myTables: () => call<TableSummary[]>('/tables'),
  openTable: (request: AnyNewTable) => call<{ id: string }>('/tables', request),
  enter: (table: string, entry: Entry) => call<Admission>(at(table, 'entry'), entry),
  sit: (table: string, invitation: string, name: string) => call<object>(at(table, 'seat'), { invitation, name }),
  editTerrain: (table: string, request: TerrainRequest) => call<object>(at(table, 'terrain'), request),
  links: (table: string) => call<Links>(at(table, 'links')),
  reinvite: (table: string, seat: Seat) => call<object>(at(table, 'links'), { seat }),
  record: (table: string, replay: string | undefined) => call<MatchRecord>(at(table, 'record'), { replay }),
  branch: (table: string, request: Branch) => call<{ id: string }>(at(table, 'branches'), request),
  openPosition: (request: Position) => call<{ id: string }>('/positions', request),
  giveUp: (table: string) => call<object>(`/tables/${encodeURIComponent(table)}`, undefined, { method: 'DELETE' }),
  forgetMe: () => call<object>('/me', undefined, { method: 'DELETE' }),
  rematch: (table: string) => call<{ id: string }>(at(table, 'rematch'), {}),
};
