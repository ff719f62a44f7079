import type { Seat } from '#shared/engine/game';
import type { MatchRecord } from '#shared/engine/record';
import type { Branch, Entry, AnyNewTable, Position, TerrainRequest } from '#shared/protocol/requests';
import type { Admission, Links, Menu, TableSummary } from '#shared/protocol/responses';
import type { BattleView } from '#shared/skirmish/prompts';
import { playerKey } from './identity';

const PATIENCE_MS = 15_000;

/** The server understood and said no, so trying again will not help. */
export class Rejection extends Error {}

/** A request that is kept alive outlasts its page. */
export async function call<T>(path: string, body?: object, keepalive = false): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${playerKey()}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
    keepalive,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Error('The server cannot be reached. Check that it is running, and try again.');
  if (response.ok) return answer as T;
  throw response.status < 500 ? new Rejection(answer.error) : new Error(answer.error);
}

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
  rematch: (table: string) => call<{ id: string }>(at(table, 'rematch'), {}),
};
