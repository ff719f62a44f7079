import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { ZONES } from '#shared/ms-war/board';
import { NO_CARD_FOCUS } from '../../../client/cards/focus';
import { Flights } from '../../../client/cards/scene/flights';
import { FIELD_OF_VIEW, frame, TILT } from '../../../client/cards/scene/framing';
import { highlighted } from '../../../client/cards/scene/highlights';
import { areaOf, TABLE_DEPTH, TABLE_WIDTHS } from '../../../client/cards/scene/mats';
import { layOut } from '../../../client/cards/scene/ms-war/layout';
import { playmatsFor } from '../../../client/cards/scene/ms-war/playmats';
import { bearingOf, outlineOf, pixelOf } from '../../../client/cards/scene/projection';
import { boost, duel, ms, pilot, SCOUT } from '../../support/card-table';

/** What the panels leave of 1024 by 768, and of 1440 by 900. */
const SMALL = { width: 724, height: 720 };
const LARGE = { width: 1140, height: 852 };

const [LANCER, WARDEN] = [ms('Lancer', 3, { model: 'L1', cost: 1 }), ms('Warden', 2)];
const copies = (count, card) => range(count).map(() => card);
const faceOf = ({ card }) => (card === null ? null : { key: card });

function seen(table, { seat = 0, near = seat ?? 0, room = SMALL, event = null } = {}) {
  const framing = frame(room, { near: true, far: false }, TABLE_DEPTH, TABLE_WIDTHS);
  const playmats = playmatsFor(framing.width, near);
  const spread = layOut(table.view(seat), event, { near, framing, playmats, faceOf });
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, room.width / room.height);
  camera.position.set(0, framing.distance * Math.cos(TILT), framing.aim + framing.distance * Math.sin(TILT));
  camera.lookAt(0, 0, framing.aim);
  camera.updateMatrixWorld();
  return {
    ...spread,
    playmats,
    eye: { camera, room },
    card: (name) => spread.cards.find(({ id }) => id === table.id(name)),
    inZone: (owner, zone) => spread.cards.filter((card) => card.seat === owner && card.zone === zone),
    tag: (key) => spread.tags.find((tag) => tag.key === key)?.text,
    lit: (focus = {}) => highlighted(spread, { ...NO_CARD_FOCUS, ...focus }, room).cards,
  };
}

describe('the layout', () => {
  it('prints every zone and the track on each mat, with the viewer’s nearest', () => {
    const { playmats } = seen(duel({}), { seat: 1 });
    const own = playmats.zones.filter(({ seat }) => seat === 1);

    expect(own.map(({ zone }) => zone).toSorted()).toEqual(
      [...ZONES.filter((zone) => zone !== 'hand'), 'experience'].toSorted(),
    );
    expect(playmats.zones.filter(({ top }) => top > 0)).toEqual(own);
  });

  it.each([SMALL, LARGE, { width: 468, height: 976 }])('fits the mats between the hands in %o', (room) => {
    const { playmats, eye, inZone } = seen(duel({ hand: copies(7, LANCER) }), { room });
    const [near, far] = [1, -1].map((way) => pixelOf({ x: playmats.width / 2, z: (way * playmats.depth) / 2 }, eye));
    const hand = inZone(0, 'hand').flatMap(({ pose }) => outlineOf(bearingOf(pose, eye), eye));

    expect(near.x).toBeLessThan(room.width);
    expect(far.y).toBeGreaterThan(0);
    expect(near.y).toBeLessThan(Math.min(...hand.map(({ y }) => y)));
  });

  it('keeps a hand of 15 on a small screen, with most of each name showing', () => {
    const poses = seen(duel({ hand: copies(15, LANCER) }))
      .inZone(0, 'hand')
      .map(({ pose }) => pose);

    expect(poses[0].x - poses[0].size / 2).toBeGreaterThan(0);
    expect(Math.max(...poses.map(({ x, size }) => x + size / 2))).toBeLessThan(SMALL.width);
    expect(poses[1].x - poses[0].x).toBeGreaterThan(poses[0].size * 0.7);
  });

  it('overlaps a crowded row inside its zone', () => {
    const { inZone, playmats } = seen(duel({ dock: copies(14, LANCER), materials: 30 }));

    for (const zone of ['dock', 'factory']) {
      const { left, width } = areaOf(playmats, 0, zone);
      const poses = inZone(0, zone)
        .map(({ pose }) => pose)
        .toSorted((a, b) => a.x - b.x);
      expect(poses[0].x - poses[0].size / 2).toBeGreaterThan(left);
      expect(poses.at(-1).x + poses[0].size / 2).toBeLessThan(left + width);
      expect(new Set(poses.map(({ x }) => x)).size).toBe(poses.length);
    }
  });

  it('tucks a Pilot and an Upgrade stack under their M.S., and turns the Materials that paid', () => {
    const hand = [ms('Lancer II', 4, { model: 'L1', cost: 3 })];
    const table = duel({ dock: [LANCER, pilot('Ace')], hand, materials: 5 }, {}, 'strategic');
    const { cards, card, inZone, tag } = seen(table.crew('Ace', 'Lancer').upgrade('Lancer II', 'Lancer'));
    const top = card('Lancer II');

    for (const under of [card('Ace'), card('Lancer')]) {
      expect(cards.indexOf(under)).toBeLessThan(cards.indexOf(top));
      expect(Math.abs(under.pose.x - top.pose.x)).toBeLessThan(0.5);
    }
    expect(inZone(0, 'factory').filter(({ pose }) => pose.turn !== 0)).toHaveLength(2);
    expect(tag('factory 0')).toBe('3 of 5 ready');
  });

  it('draws an attack, then the block, then an Event’s target', () => {
    const table = duel({ dock: [LANCER], hand: [boost(2), SCOUT] }, { dock: [WARDEN] }).attack('Lancer');
    const [lancer, warden] = ['Lancer', 'Warden'].map((name) => ({ card: table.id(name) }));
    expect(seen(table).arrows).toMatchObject([{ kind: 'attack', from: lancer }]);
    expect(seen(table).tag(`clash ${lancer.card}`)).toBeUndefined();

    expect(seen(table.pick('Warden')).arrows).toEqual([{ kind: 'block', from: warden, to: lancer }]);
    expect(seen(table.play('Boost', 'Lancer')).arrows).toContainEqual({
      kind: 'target',
      from: { card: table.id('Boost') },
      to: lancer,
    });
  });

  it('tags an M.S. whose Clash Points differ from its print', () => {
    const table = duel({ dock: [LANCER, WARDEN], hand: [boost(-1)] }, {}, 'strategic');
    const { tag } = seen(table.play('Boost', 'Lancer').pass(2));

    expect([tag(`clash ${table.id('Lancer')}`), tag(`clash ${table.id('Warden')}`)]).toEqual(['▼2', undefined]);
  });

  it('turns up a face-down Material only for its owner, and only while they peek', () => {
    const table = duel({ materials: 1 });
    table.state.sides[0].zones.factory[0].faceDown = true;
    const isUp = (seat, peeking) =>
      seen(table, { seat })
        .lit({ peeking })
        .some(({ zone, face, faceDown }) => zone === 'factory' && face && !faceDown);

    expect([isUp(0, false), isUp(0, true), isUp(1, true)]).toEqual([false, true, false]);
  });
});

describe('a card that is played', () => {
  function played(speed) {
    const table = duel({ hand: [WARDEN] }, {}, 'strategic');
    const [flights, before] = [new Flights(), seen(table)];
    flights.aim(before.lit(), { time: 0, speed });
    flights.advance(before.eye, 0, 0);
    const after = seen(table.play('Warden'));
    flights.aim(after.lit(), { time: 0, speed });
    const at = (time) => ({
      ...flights.advance(after.eye, time, 0),
      height: flights.all.get(table.id('Warden')).now.position.y,
    });
    return { flights, at };
  }

  it('flies to the mat, and then asks for no more frames', () => {
    const { at } = played(1);

    expect(at(200).moving).toBe(true);
    expect(at(200).height).toBeGreaterThan(0);
    expect(at(1000)).toEqual({ moving: false, height: 0 });
  });

  it('jumps there with animation off, and only the tops of the piles are drawn with it', () => {
    const { flights, at } = played(0);

    expect(at(0)).toEqual({ moving: false, height: 0 });
    expect(flights.fromTheTop()).toHaveLength(3);
  });
});
