import { FORMS } from '#shared/geometry/piece';
import { kindOf } from '../plan';
import type { SceneryPiece } from '../scenery-piece';
import { ammoDump, emplacement, hangar, runway } from './airbase';
import { asteroid, asteroidBelt } from './asteroids';
import { offices, skyscraper } from './city';
import { block, bunker, tower, wall } from './defences';
import { debrisField } from './flotsam';
import { bridge, crater, marsh, minefield } from './ground-works';
import { barn, house, townhouse } from './houses';
import { barge, containers, factory, fuelTank, warehouse } from './industry';
import { crag, hill, ridge } from './landforms';
import { rubble, ruins } from './ruins';
import { shipwreck } from './shipwrecks';
import type { Model } from './site';
import { standIn } from './stand-in';
import { apartments, hospital, store } from './town';
import { woods } from './woods';

// prettier-ignore
const MODELS: Record<string, Model> = {
  'ammo-dump': ammoDump, apartments, asteroid, 'asteroid-belt': asteroidBelt, barge, barn, block, bridge, bunker,
  containers, crag, crater, 'debris-field': debrisField, emplacement, factory, 'fuel-tank': fuelTank, hangar, hill,
  hospital, house, hulk: shipwreck, marsh, minefield, offices, ridge, rubble, ruins, runway, skyscraper, store, tower,
  townhouse, wall, warehouse, woods, wreck: shipwreck,
};

/** Doors and eaves would stick out of anything thinner. */
const THINNEST_MODELLED = 0.15;

/** A kind that is only painted on the mat has no parts, so its stand-in is nothing at all. */
export function modelOf(piece: SceneryPiece): Model {
  // A player's own model is drawn apart from the kit.
  if (piece.model) return () => undefined;
  const isSliver = FORMS[piece.form].role !== 'surface' && Math.min(...piece.size) < THINNEST_MODELLED;
  return (kindOf(piece) && !isSliver && MODELS[piece.kind]) || standIn;
}
