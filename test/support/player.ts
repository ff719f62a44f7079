import { randomBytes } from 'node:crypto';
import { Client } from 'colyseus.js';
import { immutableJSONPatch } from 'immutable-json-patch';
import { withPlacings } from '#shared/protocol/lobby';
import { SOCKET_PATH } from '#shared/protocol/messages';
import { seededRandom } from '../../server/bots/luck';
import { games } from '../../server/games';

const { bots, fallback } = games.get('skirmish');

/** Ways to answer a prompt. `passive` is instant, and never attacks. */
export const greedy = (view) => bots.get('greedy')(view, seededRandom('test'));
export const passive = (view) => fallback(view, seededRandom('test'));

/** One socket at a table, and all that it has been told. */
class Tab {
  received = [];
  /** The same, as it came over the wire. */
  frames = [];
  closeCode = null;
  #waiting = new Set();

  constructor(room) {
    this.room = room;
    room.connection.transport.ws.addEventListener('message', ({ data }) => this.frames.push(Buffer.from(data)));
    room.onMessage('*', (type, message) => this.#hear(type, message));
    room.onLeave((code) => {
      this.closeCode = code;
      this.#wake();
    });
  }

  #hear(type, message) {
    this.received.push({ type, message });
    if (type === 'snapshot' || type === 'lobby') Object.assign(this, message);
    if (type === 'terrain-edit') {
      this.terrain = withPlacings(this.terrain, message.placings);
      this.lobby = { ...this.lobby, revision: message.revision, lastChange: message.lastChange };
    }
    if (type === 'table') this.table = message;
    if (type === 'chat') this.chat = [...this.chat, message];
    if (type === 'update') {
      this.view = immutableJSONPatch(this.view, message.patch);
      this.log = [...this.log, ...message.events];
      const { promptId, proposal, takeBackNeeds, mayDispute } = message;
      Object.assign(this, { promptId, proposal, takeBackNeeds, mayDispute });
    }
    this.#wake();
  }

  #wake() {
    for (const check of this.#waiting) check();
  }

  /** The match as this tab knows it. */
  get match() {
    return { promptId: this.promptId, view: this.view, log: this.log };
  }

  get isToDecide() {
    return Boolean(this.view.prompt && this.table.seats[this.view.prompt.seat]?.mine);
  }

  all = (wanted) => this.received.filter(({ type }) => type === wanted).map(({ message }) => message);

  /** Gives what `find` gives once that is truthy, and fails if the socket closes first. */
  until(find) {
    return new Promise((resolve, reject) => {
      const check = () => {
        const found = find(this);
        if (!found && this.closeCode === null) return;
        this.#waiting.delete(check);
        if (found) resolve(found);
        else reject(new Error(`The socket closed with ${this.closeCode} while waiting for ${find}`));
      };
      this.#waiting.add(check);
      check();
    });
  }

  closed = () => this.until(() => this.closeCode);

  send = (type, message) => this.room.send(type, message);

  /** Sends a message, and gives the next one of the type that answers it. */
  ask(type, message, answer) {
    const before = this.received.length;
    this.send(type, message);
    const isAnswer = (heard) => heard.type === answer || heard.type === 'refused';
    return this.until(() => this.received.slice(before).find(isAnswer)?.message);
  }

  refusalOf = async (type, message) => (await this.ask(type, message, 'update')).reason;

  /** A table does one thing at a time, so once a chat line is back, so is all that came before it. */
  async catchUp() {
    const text = randomBytes(4).toString('hex');
    this.send('chat', { text });
    await this.until(() => this.chat.some((line) => line.text === text));
  }

  async decide(command) {
    const { reason } = await this.ask('decide', { promptId: this.promptId, command }, 'update');
    if (reason) throw new Error(`${JSON.stringify(command)} was refused: ${reason}`);
  }

  /** Gives the refusal, if there is one. */
  move = (motion) => this.refusalOf('motion', { promptId: this.promptId, motion });

  leave() {
    this.room.connection.close();
    return this.closed();
  }
}

/** A browser's worth of identity: a key, with which it calls the API and opens sockets as client/net does. */
export class Player {
  key = randomBytes(24).toString('hex');
  answers = [];
  headers = {};

  constructor(server, name = 'Amuro') {
    Object.assign(this, { server, name });
  }

  async request(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`${this.server.url}/api${path}`, {
      method,
      // A kept connection would be dead after a restart.
      headers: {
        authorization: `Bearer ${this.key}`,
        'content-type': 'application/json',
        connection: 'close',
        ...this.headers,
      },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    this.answers.push({ path, answer });
    return { status: response.status, answer };
  }

  async call(path, body) {
    const { status, answer } = await this.request(path, body);
    if (status !== 200) throw new Error(`${status}: ${answer.error}`);
    return answer;
  }

  remove = (path) => this.request(path, undefined, 'DELETE');

  open = async (seats, scenario = 'supply-depot') =>
    (await this.call('/tables', { scenario, seats, name: this.name })).id;

  links = (id) => this.call(`/tables/${id}/links`);

  invitation = async (id) => (await this.links(id)).invitations[0].token;

  enter = (id, secrets) => this.call(`/tables/${id}/entry`, { ...secrets, name: this.name });

  sit = (id, invitation) => this.call(`/tables/${id}/seat`, { invitation, name: this.name });

  async connect({ reservation }) {
    const tab = new Tab(await new Client(`${this.server.url}${SOCKET_PATH}`).consumeSeatReservation(reservation));
    await tab.until(() => tab.view ?? tab.lobby);
    return tab;
  }

  join = async (id, secrets) => this.connect(await this.enter(id, secrets));
}

/** Amuro's table, with Char in the second seat and both connected. */
export async function twoPlayers(server, scenario) {
  const [owner, friend] = [new Player(server, 'Amuro'), new Player(server, 'Char')];
  const id = await owner.open(['me', 'friend'], scenario);
  const invitation = await owner.invitation(id);
  await friend.sit(id, invitation);
  const tabs = [await owner.join(id), await friend.join(id)];
  const watch = async () => new Player(server, 'Kai').join(id, { watch: (await owner.links(id)).watch });
  return { id, owner, friend, invitation, tabs, watch };
}

/** A table opened by this request, with someone of these names in each seat and everyone connected. */
export async function fullTable(server, names, request) {
  const [owner, ...friends] = names.map((name) => new Player(server, name));
  const seats = ['me', ...friends.map(() => 'friend')];
  const { id } = await owner.call('/tables', { ...request, seats, name: owner.name });
  for (const { seat, token } of (await owner.links(id)).invitations) await friends[seat - 1].sit(id, token);
  const players = [owner, ...friends];
  return { id, players, tabs: await Promise.all(players.map((player) => player.join(id))) };
}

/** Answers for whichever tab must decide, until `stop` likes the view or the game ends. All tabs are then level. */
export async function play(tabs, choose, stop = () => false) {
  const [first] = tabs;
  for (;;) {
    const { promptId, view } = first;
    await Promise.all(tabs.map((tab) => tab.until(() => tab.promptId >= promptId)));
    if (first.promptId !== promptId) continue;
    if (view.result || stop(view)) return;
    await tabs.find((tab) => tab.isToDecide)?.decide(choose(view));
    await first.until(() => first.promptId > promptId);
  }
}
