import { decide, matchFrom, startMatch, viewOf, waitingOn } from '#shared/engine/match';
import { makeMotion, takeBackFor } from '#shared/engine/motions';
import { diceOf, recordStep, SET_UP } from '#shared/engine/record';
import { skirmish } from '#shared/skirmish/game';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { seededRandom } from '../../server/bots/luck';
import { catalogue } from '../../server/content';
import { games } from '../../server/games';
import { accepted } from './battle';

/** Drives a whole match as a room does, and keeps its record. Each seat is a person of their own unless `players` says otherwise. */
export class TestMatch {
  steps = [];
  asksEverything = false;

  constructor(game, start, players = ['Amuro', 'Char']) {
    Object.assign(this, { game, players, match: null });
    this.#take(start, SET_UP);
  }

  static at = (state, players = undefined, game = skirmish) =>
    new TestMatch(game, { match: matchFrom(state, 'seed'), events: [] }, players);

  static of(scenario, seed, changes = {}) {
    const terms = accepted(agreeTerms({ ...catalogue.scenarios.get(scenario), ...changes }, catalogue));
    return new TestMatch(skirmish, startMatch(skirmish, terms, seed));
  }

  #take(step, cause) {
    this.steps.push(recordStep(this.game, this.match, accepted(step), cause));
    this.match = step.match;
    this.events = step.events;
    return this;
  }

  #voices = (seat) =>
    this.players.map((player) => (player === 'computer' ? player : player === this.players[seat] ? 'mine' : 'theirs'));

  get view() {
    return viewOf(this.game, this.match, null);
  }

  get waitingOn() {
    return waitingOn(this.game, this.match);
  }

  get log() {
    return this.steps.flatMap(({ events }) => events);
  }

  get record() {
    const seats = this.players.map((name, seat) => ({ side: `Side ${seat + 1}`, name }));
    return { game: 'skirmish', title: 'Test', seats, dice: diceOf(this.game, this.match), steps: this.steps };
  }

  takeBackNeeds = (seat) => takeBackFor(this.match, this.#voices(seat));

  /** Throws the refusal, if there is one. */
  decide(command, { seat = this.waitingOn, promptId = this.match.promptId } = {}) {
    const step = decide(
      this.game,
      this.match,
      { seat, promptId, command },
      { asksEverything: () => this.asksEverything },
    );
    return this.#take(step, { kind: 'decision', seat, command });
  }

  move(seat, given, promptId = this.match.promptId) {
    const motion = typeof given === 'string' ? { type: given } : given;
    const made = { seat, voices: this.#voices(seat), promptId, motion };
    return this.#take(makeMotion(this.game, this.match, made, { asksEverything: () => this.asksEverything }), {
      kind: 'motion',
      seat,
      command: motion,
    });
  }

  botCommand = (bot) =>
    games.get('skirmish').bots.get(bot)(this.view, seededRandom(`${this.match.seed} ${this.match.promptId}`));

  playOn(bot, stop = () => false) {
    while (this.waitingOn !== null && !stop(this)) this.decide(this.botCommand(bot));
    return this;
  }
}
