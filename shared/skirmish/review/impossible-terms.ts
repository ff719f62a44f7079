import { unique } from '../../engine/collections';
import { type Refusal, refuse } from '../../engine/refusal';
import { abilities } from '../abilities/all';
import type { Battle } from '../battle';
import { whyOutOfPlace } from '../conditions/conditions';
import { whyTooCrowded } from '../setup/crowding';
import type { Force, Terms } from '../terms';
import { findPiece } from '../terrain/structures';
import { unitTypes } from '../types/all';

function whyNoGround({ field }: Terms, { name, zone: { from, to } }: Force): Refusal | undefined {
  const isOnTable = from.x < to.x && from.z < to.z && to.x <= field.width && to.z <= field.depth;
  return isOnTable ? undefined : refuse(`The deployment zone of ${name} is not a part of the table.`);
}

function whyMisbuilt({ sheets }: Terms, { units }: Force): Refusal | undefined {
  const own = units.flatMap((id) => sheets[id] ?? []);
  for (const { name, type, locations, parent } of own) {
    const { crewed, locations: hasLocations } = unitTypes[type];
    if (Boolean(locations) !== Boolean(hasLocations))
      return refuse(`${name} ${locations ? 'has locations, which its type does not' : 'lacks its locations'}.`);
    const launcher = parent === null ? undefined : own[parent];
    const isBrought = launcher?.parent === null && launcher.abilities.some(({ id }) => abilities.get(id)?.brings);
    if (crewed && parent !== null && !isBrought) return refuse(`${name} has a crew, so no unit launches it.`);
    if (!crewed && !(launcher?.launcher && launcher.parent === null))
      return refuse(`${name} needs a unit with a launcher as its parent.`);
  }
  return undefined;
}

function whyMislaid({ terms, damagedPieces }: Battle): Refusal | undefined {
  const ids = terms.field.pieces.map(({ id }) => id);
  if (unique(ids).length < ids.length) return refuse('Two pieces of terrain have the same id.');
  const stray = Object.keys(damagedPieces).find((id) => {
    const piece = findPiece(terms, id);
    return !piece?.structure && !piece?.elevation;
  });
  return stray === undefined ? undefined : refuse(`${stray} is damaged, but is no piece that can be.`);
}

/** What a schema cannot see: a table or a force that no scenario could have given. */
export function whyImpossibleTerms(battle: Battle): Refusal | undefined {
  const { terms, conditions } = battle;
  return (
    whyOutOfPlace(conditions, terms.field.theatre) ??
    whyTooCrowded(terms.field) ??
    whyMislaid(battle) ??
    terms.forces.map((force) => whyNoGround(terms, force) ?? whyMisbuilt(terms, force)).find(Boolean)
  );
}
