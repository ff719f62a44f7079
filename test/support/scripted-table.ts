import { faceOf } from '#shared/cards/board';
import { range } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';

/** Plays a card game by commands, naming cards by name. Dice are scripted, and a shuffle reverses the cards. */
export class ScriptedTable {
  state;
  events = [];
  faces = [];
  /** By seat. Without any, a seat is asked everything. */
  stops = [];

  private table = {
    dice: { roll: (count) => this.faces.splice(0, count) },
    shuffle: (items) => items.toReversed(),
    asksEverything: (seat) => !this.stops[seat],
    stopsOf: (seat) => this.stops[seat],
  };

  /** A name is looked for in the zones in the order given. */
  constructor(
    private game,
    private zones,
  ) {}

  setUp(terms) {
    return this.take(this.game.setUp(terms, this.table));
  }

  send(command) {
    // Through JSON, as a match may be stored and loaded at any prompt.
    return this.take(this.game.advance(JSON.parse(JSON.stringify(this.state)), command, this.table));
  }

  amend(amendment) {
    const checked = this.game.amend(this.state, amendment);
    return this.take(isRefusal(checked) ? checked : checked.make(this.table));
  }

  private take(progress) {
    if (isRefusal(progress)) throw new Error(progress.refused);
    this.state = progress.state;
    this.events.push(...progress.events);
    return this;
  }

  get prompt() {
    return this.game.prompt(this.state);
  }

  get asked() {
    return `${this.prompt.kind} ${this.prompt.seat}`;
  }

  count = (seat, zone) => this.state.sides[seat].zones[zone].length;
  view = (seat) => this.game.view(this.state, seat);

  /** From the bottom of the pile to its top. */
  names = (seat, zone) => this.state.sides[seat].zones[zone].map((laid) => faceOf(this.state, laid).name);

  /** In each zone, the deciding seat's come first. */
  everyCard() {
    const seats = this.prompt?.seat === 1 ? [1, 0] : [0, 1];
    return this.zones.flatMap((zone) => seats.flatMap((seat) => this.state.sides[seat].zones[zone]));
  }

  all = (name) => this.everyCard().filter((laid) => faceOf(this.state, laid).name === name);
  id = (name) => (typeof name === 'string' ? this.all(name)[0].id : name);

  choose = (option) => this.send({ type: 'choose', option });
  pass = (times = 1) => range(times).reduce((table) => table.send({ type: 'pass' }), this);

  protected act(type, name, target = undefined, more = {}) {
    return this.send({ type, card: this.id(name), ...(target && { target: this.id(target) }), ...more });
  }

  /** Picks among the cards on offer, by name. */
  pick(...names) {
    const left = [...this.prompt.pick.among];
    const taken = (name) => left.findIndex((copy) => faceOf(this.state, copy).name === name);
    return this.send({
      type: 'pick',
      cards: names.map((name) => (taken(name) < 0 ? this.id(name) : left.splice(taken(name), 1)[0].id)),
    });
  }

  /** Answers the question by doing as little as it can. */
  idle() {
    const { kind, pick, moves } = this.prompt;
    if (pick) return this.send({ type: 'pick', cards: pick.among.slice(0, pick.least).map(({ id }) => id) });
    if (moves.some(({ command }) => command.type === 'pass')) return this.pass();
    return this.send(moves.at(['order', 'mulligan'].includes(kind) ? 0 : -1).command);
  }

  /** Idles until that kind of question is put to that seat. */
  until(kind, seat = undefined) {
    while (this.prompt.kind !== kind || (seat ?? this.prompt.seat) !== this.prompt.seat) this.idle();
    return this;
  }
}
