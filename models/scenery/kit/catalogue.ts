import { FORMS } from '#shared/geometry/piece';
import { kindOf } from '../plan';
import type { SceneryPiece } from '../scenery-piece';
import { block, bunker, tower, wall } from './defences';
import { bridge, marsh, minefield } from './ground-works';
import { barn, house, townhouse } from './houses';
import { containers, factory, fuelTank, warehouse } from './industry';
import { crag, hill } from './landforms';
import { rubble, ruins } from './ruins';
import type { Model } from './site';
import { standIn } from './stand-in';
import { apartments, hospital, store } from './town';
import { woods } from './woods';

// prettier-ignore
const MODELS: Record<string, Model> = {
  apartments, barn, block, bridge, bunker, containers, crag, factory, 'fuel-tank': fuelTank, hill, hospital, house,
  marsh, minefield, rubble, ruins, store, tower, townhouse, wall, warehouse, woods,
};

/** Doors and eaves would stick out of anything thinner. */
const THINNEST_MODELLED = 0.15;

/** A kind that is only painted on the mat has no parts, so its stand-in is nothing at all. */
export function modelOf(piece: SceneryPiece): Model {
  const isSliver = FORMS[piece.form].role !== 'surface' && Math.min(...piece.size) < THINNEST_MODELLED;
  return (kindOf(piece) && !isSliver && MODELS[piece.kind]) || standIn;
}
