// The baseline: a bare Colyseus room that stores each message as durably as Sortie does, and then sends it round.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { WebSocketTransport } from '@colyseus/ws-transport';
import Sqlite from 'better-sqlite3';
import { Room, Server } from 'colyseus';

const database = new Sqlite(join(process.argv[2], 'echo.db'));
database.pragma('journal_mode = WAL');
database.pragma('synchronous = FULL');
database.exec('create table messages (room text, message text)');
const insert = database.prepare('insert into messages values (?, ?)');

class Echo extends Room {
  onCreate() {
    this.patchRate = 0;
    this.onMessage('*', (_, __, message) => {
      insert.run(this.roomId, JSON.stringify(message));
      this.broadcast('update', message);
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('echo', Echo);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${http.address().port}`);
