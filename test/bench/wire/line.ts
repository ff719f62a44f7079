/** Two sockets at one table. It keeps nothing that it hears, so that the measuring process stays light. */
export class Line {
  #awaited;

  constructor(rooms, promptId = 0) {
    Object.assign(this, { rooms, promptId });
    rooms.forEach((room, seat) =>
      room.onMessage('*', (type, message) => {
        if (type === 'refused') this.#awaited.reject(new Error(`A recorded command was refused: ${message.reason}`));
        if (type === 'update') this.#awaited.heard(seat);
      }),
    );
  }

  /** Gives the milliseconds from sending until the opponent has the update, once both have it. */
  play({ kind, seat, command }) {
    return new Promise((resolve, reject) => {
      const times = new Map();
      function heard(listener) {
        times.set(listener, performance.now() - sent);
        if (times.size === 2) resolve(times.get(1 - seat));
      }
      this.#awaited = { heard, reject };
      const [promptId, sent] = [this.promptId++, performance.now()];
      if (kind === 'motion') this.rooms[seat].send('motion', { promptId, motion: command });
      else this.rooms[seat].send('decide', { promptId, command });
    });
  }

  close() {
    for (const room of this.rooms) room.connection.close();
  }
}

export const percentile = (times, share) =>
  Number(times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))].toFixed(3));
