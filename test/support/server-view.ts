import { Client } from 'colyseus.js';

/** Joins the table that a visitor has open, for a moment, with the key that their browser holds. */
export async function withRoomOf(server, { page }, work) {
  const key = await page.evaluate(() => localStorage['sortie.key']);
  const entry = await fetch(`${server.url}/api${new URL(page.url()).pathname}/entry`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: '{}',
  });
  const room = await new Client(`${server.url}/socket`).consumeSeatReservation((await entry.json()).reservation);
  const next = (wanted) =>
    new Promise((resolve) => room.onMessage('*', (type, message) => type === wanted && resolve(message)));
  const result = await work(room, next, await next('snapshot'));
  await room.leave();
  return result;
}

/** The server's own view of that table at this moment. */
export const serverView = (server, visitor) =>
  withRoomOf(server, visitor, (_room, _next, { view, log, promptId }) => ({ ...view, log, promptId }));
