import { Document, NodeIO } from '@gltf-transform/core';
import { Box3, BoxGeometry, Color, ConeGeometry, SphereGeometry, Triangle, Vector3 } from 'three';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { range } from '#shared/engine/collections';
import { startMatch } from '#shared/engine/match';
import { UP_AXES } from '#shared/formats/model';
import { loadRays } from '#shared/geometry/rays';
import { LARGEST_UPLOAD } from '#shared/protocol/assets';
import { skirmish } from '#shared/skirmish/game';
import { guessHeight, guessLength, guessStance } from '../../client/models/guess';
import { readGlb } from '../../client/models/read-glb';
import { cubed, stood } from '../../client/models/sculpture';
import { upload } from '../../client/net/assets-api';
import { DisplayCase } from '../../client/table/display-case';
import { TestMatch } from '../support/match';
import { agreed, piece, suit } from '../support/scenario';

vi.mock('../../client/net/identity', () => ({ playerKey: () => 'key' }));

beforeAll(loadRays);

const hash = 'a'.repeat(64);
const SUIT = { shape: 'suit', height: 5, radius: 2.36 };

/** Through a GLB with no normals, as a print would come. */
async function sculptureOf(geometry, { colour = undefined, scale = [1, 1, 1] } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = ({ array }, type) => document.createAccessor().setArray(array).setType(type).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor(geometry.attributes.position, 'VEC3'))
    .setIndices(accessor(geometry.index, 'SCALAR'));
  if (colour) primitive.setMaterial(document.createMaterial().setBaseColorFactor(colour));
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive)).setScale(scale);
  document.createScene().addChild(node);
  return readGlb(new Uint8Array(await new NodeIO().writeBinary(document)));
}

const boundsOf = ({ attributes }) => new Box3().setFromBufferAttribute(attributes.position);
const near = (...values) => values.map((value) => expect.closeTo(value, 3));

function looksOutwards({ attributes: { position }, index }) {
  const middle = boundsOf({ attributes: { position } }).getCenter(new Vector3());
  return range(index.count / 3).every((face) => {
    const corners = index.array.subarray(face * 3, face * 3 + 3);
    return !new Triangle()
      .setFromAttributeAndIndices(position, ...corners)
      .isFrontFacing(middle.clone().sub(new Vector3().fromBufferAttribute(position, corners[0])).negate());
  });
}

describe('standing a model up', () => {
  it.each(UP_AXES)('puts %s at the top', async (up) => {
    const tip = new Vector3().setComponent('xyz'.indexOf(up[1]), Number(`${up[0]}1`));
    const cone = new ConeGeometry(1, 8)
      .rotateX(Math.PI / 2)
      .lookAt(tip)
      .translate(30, -9, 4);

    const { position } = stood(await sculptureOf(cone), { up, turn: 90 }).attributes;

    const corners = range(position.count).map((index) => new Vector3().fromBufferAttribute(position, index));
    for (const corner of corners.filter(({ y }) => y > 0.5)) expect([...corner]).toEqual(near(0, 1, 0));
    expect(Math.min(...corners.map(({ y }) => y))).toBeCloseTo(0);
  });

  it('fills a unit cube as terrain, with its faces outwards however it is mirrored', async () => {
    const sculpture = await sculptureOf(new BoxGeometry(2, 30, 7), { scale: [-1, 1, 1] });

    for (const flipped of [false, true]) {
      const geometry = cubed(sculpture, { up: '+z', turn: 90, flipped });
      const { min, max } = boundsOf(geometry);
      expect([...min, ...max]).toEqual(near(-0.5, 0, -0.5, 0.5, 1, 0.5));
      expect(looksOutwards(geometry)).toBe(true);
    }
  });

  it('paints a print, and leaves a coloured model as it is', async () => {
    const [stance, paint] = [
      { up: '+y', turn: 0 },
      { main: '#00ff00', second: '#00ff00' },
    ];
    const colourOf = (sculpture) =>
      new Color().fromBufferAttribute(stood(sculpture, stance, paint).attributes.color, 0);

    expect(colourOf(await sculptureOf(new BoxGeometry())).getHexString()).toBe('00ff00');
    expect(colourOf(await sculptureOf(new BoxGeometry(), { colour: [1, 0, 0, 1] })).getHexString()).toBe('ff0000');
  });
});

describe('guessing', () => {
  it.each([
    ['tower.glb', () => new ConeGeometry().rotateX(Math.PI / 2), null, '+y'],
    ['ball.stl', () => new SphereGeometry(), null, '+z'],
    ['ball.obj', () => new SphereGeometry(), null, '+y'],
    ['spire.STL', () => new ConeGeometry(), null, '+y'],
    ['spire.obj', () => new ConeGeometry().rotateX(Math.PI / 2), null, '+z'],
    ['suit.stl', () => new SphereGeometry().scale(1, 3, 1), SUIT, '+y'],
  ])('stands %s up by its format and its shape', async (name, shape, build, up) => {
    expect(guessStance(await sculptureOf(shape()), name, build).up).toBe(up);
  });

  it('turns a hull to point forward, and keeps it near its base', async () => {
    const [tank, hull] = [await sculptureOf(new BoxGeometry(10, 1, 4)), { shape: 'hull', height: 1.5, radius: 1.5 }];

    const stance = guessStance(tank, 'tank.glb', hull);

    expect(stance.turn % 180).toBe(90);
    expect(guessHeight(tank, stance, hull) * hull.height * 10).toBeCloseTo(3.6);
  });

  it.each([
    ['wall.stl', 254, 10],
    ['house.glb', 18, 5],
    ['scan.glb', 0.127, 5],
    ['crumb.stl', 1, 6],
    ['giant.obj', 5000, 6],
  ])('sizes %s, %d units long, at %d inches', async (name, length, inches) => {
    expect(guessLength(await sculptureOf(new BoxGeometry(length, length / 2, length / 3)), name)).toBeCloseTo(inches);
  });
});

describe('an own miniature', () => {
  const started = (model) => {
    const [federation, zeon] = [[suit('gm', ['beam-spray'], model)], [suit('zaku-ii', ['medium-gun'], model)]];
    const terms = agreed({ federation, zeon, terrain: [piece('block', 24, 24, [8, 3.5, 2])] });
    return new TestMatch(skirmish, startMatch(skirmish, terms, 'own'));
  };

  it('never changes a ruling: a game goes the same with none, a tiny one and a huge one', () => {
    const [stock, ...own] = [{}, ...[0.1, 3].map((height) => ({ model: { hash, up: '-x', turn: 90, height } }))].map(
      (model) => started(model).playOn('greedy'),
    );

    expect(stock.log.some(({ type }) => type === 'attack')).toBe(true);
    for (const match of own) {
      expect(match.view.terms.sheets.a1.model.hash).toBe(hash);
      expect(match.log).toEqual(stock.log);
    }
  });

  it('is drawn at its own height on the usual base once it has loaded, and leaves a low wreck', async () => {
    const { view } = started({ model: { hash, height: 2 } }).playOn('greedy', (match) => match.view.round > 0);
    const [displayCase, sculpture, [unit]] = [
      new DisplayCase(),
      await sculptureOf(new BoxGeometry(1, 9, 1)),
      view.units,
    ];

    const [standIn, own] = [undefined, sculpture].map((loaded) => displayCase.modelOf(view, unit, loaded));
    const wreck = displayCase.modelOf(view, { ...unit, status: 'destroyed' }, sculpture);

    expect(boundsOf(standIn.figure).max.y).toBeLessThan(6);
    expect([...boundsOf(own.figure).max]).toEqual(near(own.body.radius, 10, own.body.radius));
    expect(own.body).toEqual(standIn.body);
    expect(own.figure.groups).toHaveLength(own.skins.length);
    expect(boundsOf(wreck.figure).max.y).toBeLessThan(own.body.radius / 2);
  });
});

it.each([
  [[], 'There is no model or picture in that.'],
  [
    [
      { name: 'a.gltf', size: 9 },
      { name: 'a.bin', size: 0 },
    ],
    'a.bin is empty.',
  ],
  [[{ name: 'a.stl', size: LARGEST_UPLOAD + 1 }], 'That is 120.1 MB, and the limit is 120 MB.'],
])('refuses %j without sending it', async (files, reason) => {
  await expect(upload(files)).rejects.toThrow(reason);
});
