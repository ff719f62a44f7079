import { afterAll, beforeAll, expect, it } from 'vitest';
import { fullTable } from '../support/player';
import { TestServer } from '../support/server';
import { fuzz } from './cases';
import { anyOf } from './chance';
import { messagesFor, OPENINGS } from './messages';
import { damaged } from './mutate';
import { senderTo } from './sender';

const server = new TestServer();
const send = senderTo(server);
let table;
beforeAll(async () => (table = await fullTable(await server.start(), ['Amuro', 'Char'], OPENINGS['ms-war'])));
afterAll(() => server.dispose());

const ROOM_DATA = 13;
const frameOf = (type, packed) => Buffer.concat([Buffer.of(ROOM_DATA, 0xa0 + type.length), Buffer.from(type), packed]);
const joined = () => table.players[0].join(table.id);

it.each([
  ['lists that promise gigabytes', frameOf('chat', Buffer.from('dd00ffffff'.repeat(4), 'hex'))],
  ['lists with no bottom', frameOf('chat', Buffer.from(`${'91'.repeat(60_000)}00`, 'hex'))],
  ['a list that holds itself', frameOf('chat', Buffer.from('d6690000000191d67000000001', 'hex'))],
  ['a type that is not text', Buffer.from('0da4ffffffff', 'hex')],
])('closes a socket that sends %s, and logs no error', async (_, bytes) => {
  const tab = await joined();
  await send.frame(tab, table.tabs[1], bytes);
  expect(await tab.closed()).toBe(4002);
});

it('harms no other socket, whatever bytes one sends', async () => {
  let tab = await joined();
  await fuzz('frames', 10, async (random, noting) => {
    const [type, message] = anyOf(random, Object.entries(messagesFor(tab, 0)));
    const packed = Buffer.from(tab.room.packr.pack(message));
    const bytes = anyOf(random, [frameOf(type, damaged(random, packed)), damaged(random, frameOf(type, packed))]);
    noting(bytes.toString('hex'));
    if (tab.closeCode !== null) tab = await joined();
    await send.frame(tab, table.tabs[1], bytes);
  });
});
