import { type BattleView } from '../prompts';
import { isPieceId } from '../terrain/structures';

const casts = (units: { id: string; seat: number }[]) => units.map((each) => `${each.seat} ${each.id}`).join();

/** Whether a view's units are exactly those that its terms list, and it names no others. */
export function fieldsItsForces(view: BattleView): boolean {
  const { terms, units, sides, active, coverCalls, prompt: asked } = view;
  const seats = [
    view.seat,
    ...view.turnOrder,
    ...(view.result?.winners ?? []),
    asked?.seat,
    ...units.map(({ lastHurtBy }) => lastHurtBy),
  ];
  const listed = terms.forces.flatMap((force, side) => force.units.map((each) => ({ id: each, seat: side })));
  const named = [
    active ?? [],
    view.grant?.unit ?? [],
    view.grant?.target ?? [],
    coverCalls.flatMap(({ looker, target }) => [looker, target]),
    units.flatMap(({ carrier }) => carrier ?? []),
    asked?.kind === 'deploy' ? [...asked.units, ...asked.named.map((spot) => spot.unit)] : [],
    asked?.kind === 'drift' ? [...asked.units, ...asked.hovering] : [],
  ];
  const ids = new Set(units.map((each) => each.id));
  const hasSheets = [...ids].every((each) => Object.hasOwn(terms.sheets, each) && !isPieceId(each));
  return (
    sides.length === terms.forces.length &&
    seats.every((each) => (each ?? 0) < sides.length) &&
    casts(listed) === casts(units) &&
    ids.size === units.length &&
    hasSheets &&
    named.flat().every((each) => ids.has(each))
  );
}
