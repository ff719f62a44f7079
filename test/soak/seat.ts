import { setTimeout } from 'node:timers/promises';
import { seededRandom } from '../../server/bots/luck';
import { hostedGame } from '../../server/games';

const RETRY_MS = 30;

/** What the players at one table have sent and been told, by the number of the step. It outlasts their connections. */
export class Testimony {
  sent = new Map();
  acknowledged = new Map();
  events = new Map();
  faults = [];
  resent = 0;

  hear(step, events) {
    const told = JSON.stringify(events);
    if ((this.events.get(step) ?? told) !== told) this.faults.push(`Step ${step} was told in two ways.`);
    this.events.set(step, told);
  }
}

/** A bot in one seat. Like a page, it comes back after every break, and sends again what had no answer. */
export class Seat {
  tab;
  #unanswered;
  #latest = 0;

  constructor({ player, id, game, bot, testimony, pickServer, signal }) {
    Object.assign(this, { player, id, testimony, pickServer, signal, choose: hostedGame(game).bots.get(bot) });
  }

  async playToTheEnd() {
    while (!this.tab?.view.result && !this.signal.aborted) {
      this.player.server = this.pickServer();
      this.tab = await this.player.join(this.id).catch(() => setTimeout(RETRY_MS));
      if (this.tab) await this.#attend(this.tab);
    }
    this.drop();
  }

  drop = () => this.tab?.room.connection.transport.ws.terminate();

  async #attend(tab) {
    const { testimony } = this;
    const opening = tab.all('snapshot')[0].promptId;
    if (opening < this.#latest) testimony.faults.push(`The match went back from step ${this.#latest} to ${opening}.`);
    if (this.#unanswered) {
      testimony.resent++;
      tab.send('decide', this.#unanswered);
    }

    for (let read = 0; ;) {
      for (; read < tab.received.length; read++) this.#note(tab.received[read]);
      this.#latest = Math.max(this.#latest, tab.promptId);
      if (tab.view.result || tab.closeCode !== null || this.signal.aborted) return;
      if (tab.isToDecide && !this.#unanswered) this.#decide(tab);
      await tab.until(() => tab.received.length > read || tab.closeCode);
    }
  }

  #note({ type, message }) {
    if (type === 'update') this.testimony.hear(message.promptId, message.events);
    if (type === 'update' && message.yours) this.testimony.acknowledged.set(message.promptId, this.#unanswered.command);
    if (type === 'refused' || message.yours) this.#unanswered = undefined;
  }

  #decide(tab) {
    const { promptId, view } = tab;
    this.#unanswered = { promptId, command: this.choose(view, seededRandom(`${this.id} ${promptId}`)) };
    this.testimony.sent.set(promptId + 1, this.#unanswered.command);
    tab.send('decide', this.#unanswered);
  }
}
