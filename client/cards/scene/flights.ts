import { MathUtils } from 'three';
import type { CopyId } from '#shared/cards/copy';
import type { Lit } from './highlights';
import { type Bearing, bearingOf, type Eye, outlineOf, type Pixel } from './projection';
import type { Face, Pose } from './spread';

const MS = { travel: 400, shift: 240, point: 120, stagger: 45 };
const MOST_STAGGERED = 6;
const LAYERS = { held: 1000, travelling: 2000, raised: 3000, carried: 4000 };

interface Attitude extends Bearing {
  /** From 0, face up, to 1. */
  flip: number;
}

/** A card on its way to its pose, or at it. */
export interface Flight {
  card: Lit;
  /** The last that it showed, which it keeps while it turns over. */
  face: Face | null;
  now: Attitude | null;
  trip: { from: Attitude; start: number; duration: number; changesZone: boolean } | null;
  visible: boolean;
  /** In the spread's own order, and as it is drawn now. */
  place: number;
  layer: number;
  outline: Pixel[];
}

export interface Clock {
  time: number;
  /** 0 puts every card in its place at once. */
  speed: number;
}

const isSame = (a: Pose, b: Pose) =>
  a.x === b.x && a.y === b.y && a.z === b.z && a.size === b.size && a.turn === b.turn && a.held === b.held;

const showsBack = ({ face, faceDown }: Lit) => faceDown || !face;

/** A card with a new id takes over from one that has gone: by `was`, or else from the likeliest of its seat's. */
function forebearOf({ was, seat, zone, face }: Lit, gone: Flight[]): Flight | undefined {
  const own = gone.filter(({ card }) => card.seat === seat);
  const neighbours = own.filter(({ card }) => card.zone === zone);
  return (
    own.find(({ card }) => card.id === was) ??
    neighbours.find(({ card }) => card.face?.key === face?.key) ??
    neighbours[0] ??
    own.at(-1)
  );
}

/** Where every card is on the way from one spread to the next. */
export class Flights {
  all = new Map<CopyId, Flight>();
  /** A card that follows the pointer. */
  carried: { id: CopyId; pose: Pose } | null = null;

  aim(cards: Lit[], clock: Clock): void {
    const ids = new Set(cards.map(({ id }) => id));
    let gone = [...this.all.values()].filter(({ card }) => !ids.has(card.id));
    let travellers = 0;
    const flights = cards.map((card): [CopyId, Flight] => {
      const last = this.all.get(card.id) ?? forebearOf(card, gone);
      if (!last)
        return [
          card.id,
          { card, face: card.face, now: null, trip: null, visible: false, place: 0, layer: 0, outline: [] },
        ];
      if (last.card.id !== card.id) gone = gone.filter((each) => each !== last);
      const flight = { ...last, card, face: card.face ?? last.face };
      const changesZone = last.card.zone !== card.zone || last.card.rest.held !== card.rest.held;
      const staysBuried = card.buried && last.card.buried && !changesZone;
      if (clock.speed === 0) flight.trip = null;
      else if (changesZone) this.launch(flight, clock, MS.travel, Math.min(travellers++, MOST_STAGGERED) * MS.stagger);
      else if (!staysBuried && (!isSame(last.card.pose, card.pose) || showsBack(last.card) !== showsBack(card)))
        this.launch(flight, clock, isSame(last.card.rest, card.rest) ? MS.point : MS.shift);
      return [card.id, flight];
    });
    this.all = new Map(flights);
  }

  /** Lets go of the carried card, which flies back unless it is sent elsewhere. */
  release(clock: Clock): void {
    const flight = this.carried && this.all.get(this.carried.id);
    this.carried = null;
    if (flight && clock.speed > 0) this.launch(flight, clock, MS.travel);
  }

  private launch(flight: Flight, { time, speed }: Clock, duration: number, delay = 0): void {
    const changesZone = duration === MS.travel;
    if (flight.now)
      flight.trip = { from: flight.now, start: time + delay / speed, duration: duration / speed, changesZone };
  }

  private attitudeOf(flight: Flight, eye: Eye, time: number, swing: number): Attitude {
    const { card, trip } = flight;
    const { pose, nudge } = card;
    const flip = Number(showsBack(card));
    if (this.carried?.id === card.id) return { ...bearingOf(this.carried.pose, eye), flip };
    const nudged = nudge && {
      x: pose.x + nudge.x * swing,
      z: pose.z + nudge.z * swing,
      turn: pose.turn + nudge.turn * swing,
    };
    const goal = { ...bearingOf({ ...pose, ...nudged }, eye), flip };
    if (!trip || time >= trip.start + trip.duration) {
      flight.trip = null;
      return goal;
    }
    const { from, start, duration, changesZone } = trip;
    const progress = Math.max(0, (time - start) / duration);
    const share = changesZone ? MathUtils.smoothstep(progress, 0, 1) : 1 - (1 - progress) ** 3;
    const position = from.position.clone().lerp(goal.position, share);
    if (changesZone) position.y += Math.sin(share * Math.PI) * Math.min(1, from.position.distanceTo(goal.position) / 4);
    return {
      position,
      rotation: from.rotation.clone().slerp(goal.rotation, share),
      size: MathUtils.lerp(from.size, goal.size, share),
      flip: MathUtils.lerp(from.flip, flip, share),
    };
  }

  private layerOf({ card, trip }: Flight): number {
    if (this.carried?.id === card.id) return LAYERS.carried;
    if (card.raised) return card.pose.held ? LAYERS.raised : LAYERS.held / 2;
    if (card.pose.held) return LAYERS.held;
    return trip?.changesZone && !card.tucked ? LAYERS.travelling : 0;
  }

  /** Moves every card to where it is at that time. `swing`, from 0 to 1, is how far nudges have gone. */
  advance(eye: Eye, time: number, swing: number): { moving: boolean } {
    const flights = [...this.all.values()];
    for (const flight of flights) flight.now = this.attitudeOf(flight, eye, time, swing);
    flights.forEach((flight, place) => {
      const { card, trip, now } = flight;
      const over = flights[place + 1];
      flight.visible =
        !card.buried || Boolean(trip ?? card.nudge ?? over?.trip ?? over?.card.nudge ?? (over?.card.raised || null));
      flight.place = place;
      flight.layer = this.layerOf(flight) + place;
      flight.outline = now ? outlineOf(now, eye) : [];
      if (!trip) flight.face = card.face;
    });
    return { moving: flights.some(({ trip }) => trip) };
  }

  /** What is drawn, the uppermost first. */
  fromTheTop(): Flight[] {
    return [...this.all.values()].filter(({ visible }) => visible).toSorted((a, b) => b.layer - a.layer);
  }
}
