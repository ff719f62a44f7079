import type { Side, Unit } from '#shared/skirmish/battle';
import type { BattleEvent } from '#shared/skirmish/events';
import type { BattleView } from '#shared/skirmish/prompts';

function changeTo(unit: Unit, event: BattleEvent): Partial<Unit> {
  switch (event.type) {
    case 'placed':
      return { status: 'fielded', pose: event.pose, inHand: event.inHand, altitude: event.altitude, carrier: null };
    case 'stowed':
      return { status: event.status, carrier: event.carrier };
    case 'turret':
      return { turret: event.turret };
    case 'moved':
      return { pose: event.to, altitude: event.altitude ?? unit.altitude };
    case 'integrity':
      return unit.limbs && event.location !== 'torso' && event.location
        ? { limbs: { ...unit.limbs, [event.location]: event.integrity } }
        : { integrity: event.integrity };
    case 'shield':
      return { shield: event.shield };
    case 'wound':
      return { wounds: { ...unit.wounds, [event.part]: event.level } };
    case 'morale':
      return { morale: event.morale };
    case 'removed':
      return { status: event.status, carrier: null };
    case 'drawn':
      return { inHand: event.weapon };
    default:
      return {};
  }
}

function withPoints(side: Side, { total, group }: { total: number; group?: string }): Side {
  if (group === undefined) return { ...side, commandPoints: total };
  return {
    ...side,
    groupPoints: [...side.groupPoints.filter((pool) => pool.group !== group), { group, points: total }],
  };
}

/** Copies what an event says into the view being shown. It runs no rule; the rest arrives with the server's view. */
export function showEvent(view: BattleView, event: BattleEvent): BattleView {
  if (event.type === 'turn') return { ...view, round: event.round, seat: event.seat };
  if (event.type === 'terrain')
    return { ...view, damagedPieces: { ...view.damagedPieces, [event.piece]: event.integrity } };
  if (event.type === 'command-points' || event.type === 'order') {
    const sides = view.sides.map((side, seat) => (seat === event.seat ? withPoints(side, event) : side));
    return { ...view, sides };
  }
  if (!('unit' in event) || event.type === 'roll') return view;
  return {
    ...view,
    units: view.units.map((unit) => (unit.id === event.unit ? { ...unit, ...changeTo(unit, event) } : unit)),
  };
}
