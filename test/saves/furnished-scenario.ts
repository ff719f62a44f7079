import { createHash } from 'node:crypto';
import { writeBundle } from '#shared/formats/bundle';
import { scenarioSchema } from '#shared/formats/scenario';
import { convert } from '../../server/assets/convert';
import { sourceOf } from '../../server/assets/sources';
import { addAsset } from '../../server/storage/assets';
import { saveItem } from '../../server/storage/hangar';
import { piece, scenario } from '../support/scenario';

const WEDGE = 'v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 1 0\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n';

/** Stores a scenario that uses each thing a map and a side can have, with its model. Gives its exported file. */
export async function storeFurnishedScenario(db, player) {
  const { content } = await convert([sourceOf({ name: 'wedge.obj', bytes: Buffer.from(WEDGE) })]);
  const hash = createHash('sha256').update(content).digest('hex');
  const asset = { hash, kind: 'model', triangles: 4, bytes: content.length, content: Buffer.from(content) };
  await addAsset(db, player, 'wedge.obj', asset);

  // prettier-ignore
  const terrain = [
    { ...piece('store', 10, 24), name: 'Depot', rules: { structure: { armour: { dice: 1, on: 5 }, integrity: 9, damage: 2 } } },
    { ...piece('containers', 10, 24, undefined, 30), elevation: 3 },
    { ...piece('woods', 24, 24), outline: [[-0.5, -0.5], [0.5, -0.5], [0, 0], [0.5, 0.5], [-0.5, 0.5]] },
    { ...piece('model', 40, 24), model: { hash, up: '+z', flipped: true, colliders: [{ at: [0, 0, 0], size: [1, 1, 1] }] } },
  ];
  const file = scenarioSchema.parse(scenario({ terrain, gameType: 'skirmish', rounds: 3 }));
  Object.assign(file.sides[0], { limit: 2000, fixed: true, placed: [{ unit: 0, at: [24, 14], facing: 0 }] });
  await saveItem(db, player, { id: 'scenario', file, base: 0, writer: 'freeze', serial: 1 });
  return writeBundle(file, new Map([[hash, content]]));
}
