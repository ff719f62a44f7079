import type * as z from 'zod';
import { refuse } from '#shared/engine/refusal';
import { describeIssues, TO_FIRST_FAULT } from '#shared/formats/issues';
import { socketSchemas, type ToServer } from '#shared/protocol/requests';
import type { Allowance } from '../limits/allowances';
import type { Guest } from '../tables/audience';
import type { LobbyChange } from '../tables/host';
import { ALREADY_STARTED, LiveLobby } from '../tables/live-lobby';
import type { LiveTable } from '../tables/live-table';
import type { Outcome } from '../tables/work-queue';

export type Live = LiveLobby | LiveTable;

type Handler<T> = (live: Live, guest: Guest, message: T) => Outcome;

const NOT_STARTED = refuse('The match starts when every player is ready.');

const inPlay =
  <T>(handlerOf: (table: LiveTable) => (guest: Guest, message: T) => Outcome): Handler<T> =>
  async (live, guest, message) => {
    const table = live instanceof LiveLobby ? live.started : live;
    return table ? handlerOf(table)(guest, message) : NOT_STARTED;
  };

const changing =
  <Type extends LobbyChange>(type: Type): Handler<ToServer[Type]> =>
  async (live, guest, message) =>
    live instanceof LiveLobby ? live.change(type, guest, message) : ALREADY_STARTED;

const handlers: { [Type in keyof ToServer]: Handler<ToServer[Type]> } = {
  decide: inPlay(({ decide }) => decide),
  motion: inPlay(({ move }) => move),
  note: inPlay(({ note }) => note),
  'notes-read': inPlay(({ readNotes }) => readNotes),
  rename: inPlay(({ rename }) => rename),
  prefer: inPlay(({ prefer }) => prefer),
  'stand-in': inPlay(({ standIn }) => standIn),
  level: inPlay(({ setLevel }) => setLevel),
  hint: inPlay(({ hint }) => hint),
  'pick-army': changing('pick-army'),
  'pick-deck': changing('pick-deck'),
  'pick-teams': changing('pick-teams'),
  allow: changing('allow'),
  ready: async (live, guest, message) => (live instanceof LiveLobby ? live.answer(guest, message) : ALREADY_STARTED),
  chat: (live, guest, message) => live.chat(guest, message),
  gesture: (live, guest, message) => live.gesture(guest, message),
  ping: async (_, guest) => guest.send('pong', {}),
};

const schemas: { [Type in keyof ToServer]: z.ZodType<ToServer[Type]> } = socketSchemas;

export function allowanceFor(type: unknown): Allowance {
  if (type === 'gesture' || type === 'ping') return 'gestures';
  return type === 'chat' || type === 'note' ? 'chat' : 'commands';
}

async function checked<Type extends keyof ToServer>(live: Live, guest: Guest, type: Type, message: unknown): Outcome {
  const parsed = schemas[type].safeParse(message, TO_FIRST_FAULT);
  return parsed.success ? handlers[type](live, guest, parsed.data) : refuse(describeIssues(parsed.error));
}

/** Checks a message from a socket, and takes it to a live table or the lobby before it. */
export const handle = async (live: Live, guest: Guest, type: string | number, message: unknown): Outcome =>
  Object.hasOwn(handlers, type)
    ? checked(live, guest, type as keyof ToServer, message)
    : refuse('There is no such message.');
