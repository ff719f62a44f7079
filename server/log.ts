import { pino } from 'pino';

/** JSON lines on standard error. Keys, invitations and seeds are never passed to it. */
export const log = pino({ base: null }, pino.destination({ dest: 2, sync: true }));
