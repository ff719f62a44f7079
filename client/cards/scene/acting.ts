import type { CopyId } from '#shared/cards/copy';
import type { Happening } from '#shared/cards/events';
import { displayPoses } from './framing';
import type { Placed, Setting, Spot, Spread } from './spread';

const RIFFLED = 6;

export const lunge = ({ pose }: Placed, at: Spot, share: number): Placed['nudge'] => ({
  x: (at.x - pose.x) * share,
  z: (at.z - pose.z) * share,
  turn: 0.1,
});

/** How a card moves in a blow, which each game acts in its own way. `named` are the event's cards. */
export type Blow = (card: Placed, named: (Placed | undefined)[], event: Happening, setting: Setting) => Placed['nudge'];

/** What an event adds to the table for as long as it is acted out. */
export function acted(spread: Spread, event: Happening, setting: Setting, blow: Blow): Spread {
  const { framing, faceOf } = setting;
  const find = (id: CopyId | undefined) => spread.cards.find((card) => card.id === id);
  const named = event.cards.map(({ id }) => find(id));
  const [first, second] = named;
  const changing = (change: (card: Placed) => Partial<Placed> | undefined | false): Spread => ({
    ...spread,
    cards: spread.cards.map((card) => ({ ...card, ...change(card) })),
  });

  switch (event.type) {
    case 'moved':
      return changing(({ id }) => ({ was: event.cards.find((copy) => copy.id === id)?.was }));
    case 'shuffled': {
      const top = spread.cards.filter(({ seat, zone }) => seat === event.seat && zone === event.to).slice(-RIFFLED);
      return changing((card) => {
        const way = ((top.indexOf(card) % 2) * 2 - 1) * (1 - top.indexOf(card) / RIFFLED / 2);
        return top.includes(card) && { nudge: { x: way * 0.5, z: 0, turn: way * 0.25 } };
      });
    }
    case 'revealed': {
      const poses = displayPoses(event.cards.length, framing);
      const shown = event.cards.flatMap((copy, place): Placed[] => {
        const [{ id, seat }, pose] = [copy, poses[place]];
        return pose ? [{ id, seat, zone: find(id)?.zone ?? 'shown', pose, face: faceOf(copy), faceDown: false }] : [];
      });
      const left = spread.cards.filter(({ id }) => !shown.some((card) => card.id === id));
      const isUnder = ({ seat, zone }: Placed, next?: Placed) => next?.seat === seat && next.zone === zone;
      const uncovered = left.map((card, place) =>
        card.buried ? { ...card, buried: isUnder(card, left[place + 1]) } : card,
      );
      return { ...spread, cards: [...uncovered, ...shown], tags: [], arrows: [] };
    }
    case 'played': {
      // Its link may have resolved within the same command, and so be in no view.
      const isDrawn = spread.arrows.some(
        ({ from, kind }) => kind === 'target' && 'card' in from && from.card === first?.id,
      );
      if (!first || !second || isDrawn) return spread;
      return {
        ...spread,
        arrows: [...spread.arrows, { from: { card: first.id }, to: { card: second.id }, kind: 'target' }],
      };
    }
    case 'clash':
    case 'damage':
      return changing((card) => ({ nudge: blow(card, named, event, setting) }));
    case 'resolved':
    case 'changed':
      return changing((card) => card === first && { nudge: { x: 0, z: -0.12, turn: 0 } });
    default:
      return spread;
  }
}
