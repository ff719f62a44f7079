import type { Seat } from '../engine/game';
import { type Line, narrateMatch } from '../engine/narration';
import type { AttackPlan } from './attack/attack';
import { explainAttack, explainDefence, explainSituation } from './attack/explain';
import type { Departure, Morale } from './battle';
import { PARTS } from './damage/chart';
import { LOCATION_NAMES } from './damage/locations';
import type { Arrival, BattleEvent, Gait, MovedEvent } from './events';
import { counted, inches } from './figures';
import type { Terms, UnitId } from './terms';
import { findPiece, isPieceId } from './terrain/structures';
import { GAME_TYPES } from './victory/game-types';
import { hasTag } from './weapons';

export const titleOf = ({ name, gameType }: Terms): string =>
  name === GAME_TYPES[gameType].name ? name : `${name}: ${GAME_TYPES[gameType].name}`;

export const MORALE_NAMES: Record<Morale, string> = { steady: 'Steady', wavering: 'Wavering', routed: 'Routed' };

const DEPARTURES: Record<Departure, string> = {
  destroyed: 'is destroyed',
  fled: 'flees the field',
  withdrawn: 'withdraws',
};

const GAIT_VERBS: Record<Exclude<Gait, 'turn' | 'face' | 'altitude'>, string> = {
  move: 'moves',
  boost: 'Boosts',
  flank: 'makes Flank Speed for',
  'fall-back': 'Falls Back',
  pushed: 'is pushed back',
  flee: 'runs',
  pursue: 'pursues',
  drift: 'Drifts',
  carried: 'is carried',
  'bomb-run': 'makes a Bombing Run of',
  shifted: 'is moved',
};

const ARRIVAL_VERBS: Record<Arrival, string> = {
  deploy: 'deploys',
  ambush: 'springs its Ambush',
  unload: 'disembarks',
  launch: 'is launched',
};

function movement({ gait, distance, charge, altitude }: MovedEvent): string {
  if (gait === 'turn') return 'turns on the spot';
  if (gait === 'face') return 'turns to face its foe';
  if (gait === 'altitude')
    return { high: 'climbs to High Altitude', low: 'flies low', landed: 'lands' }[altitude ?? 'low'];
  return `${GAIT_VERBS[gait]} ${inches(distance)}″${charge ? ' into close combat' : ''}`;
}

function assault({ situation, weapon }: AttackPlan, target: string): string {
  if (situation.mode === 'splash') {
    if (situation.cause === 'collision') return `collides with ${target}`;
    return `catches ${target} in ${situation.cause === 'blast' ? `the splash of its ${weapon.name}` : 'its explosion'}`;
  }
  if (hasTag(weapon, 'bomb')) return `drops its ${weapon.name} on ${target}`;
  if (situation.mode !== 'melee')
    return `${situation.mode === 'aimed' ? 'aims' : 'fires'} its ${weapon.name} at ${target}`;
  return `strikes ${target} with its ${weapon.name}${situation.oneStrike ? ' (One Strike)' : ''}`;
}

function working(plan: AttackPlan): string[] {
  const [attack, defence] = [explainAttack(plan), explainDefence(plan)];
  const lines = [explainSituation(plan), `Attack: ${attack.headline}`, ...attack.reasons];
  return [...lines, `Defence: ${defence.headline}`, ...defence.reasons].filter((line) => line !== null);
}

export function narrate(terms: Terms, event: BattleEvent): Line {
  const nameOf = (unit: UnitId) => terms.sheets[unit]?.name ?? findPiece(terms, unit)?.name ?? unit;
  const sideName = (seat: Seat) => terms.forces[seat]?.name ?? '';
  const of = (seat: Seat | null, text: string, reasons: string[] = []): Line => ({ seat, text, reasons });
  const seatOf = (unit: UnitId) =>
    isPieceId(unit) ? null : terms.forces.findIndex(({ units }) => units.includes(unit));
  const about = (unit: UnitId, deed: string, reasons?: string[]) =>
    of(seatOf(unit), `${nameOf(unit)} ${deed}.`, reasons);

  switch (event.type) {
    case 'roll':
      return of(
        event.seat,
        `${event.unit ? nameOf(event.unit) : sideName(event.seat)}, ${event.purpose}: ${event.outcome}.`,
      );
    case 'turn':
      return of(event.seat, `Round ${event.round}: ${sideName(event.seat)}`);
    case 'command-points':
      return of(
        event.seat,
        `${event.group ? `${event.group} gains` : 'Gains'} ${counted(event.gained, 'Command Point')}, and has ${event.total}.`,
        event.reasons,
      );
    case 'order':
      return of(
        event.seat,
        `Order: ${event.order}${event.on ? ` for ${event.on}` : ''} (${event.cost} CP${event.group ? ` of ${event.group}` : ''}).`,
      );
    case 'placed':
      return about(event.unit, ARRIVAL_VERBS[event.arrival]);
    case 'stowed':
      return about(event.unit, event.carrier ? `goes aboard ${nameOf(event.carrier)}` : 'goes into reserve');
    case 'turret':
      return about(event.unit, 'turns its turret');
    case 'terrain':
      return about(
        event.piece,
        `takes ${event.damage} damage (${event.cause})${event.integrity > 0 ? `: ${event.integrity} left` : ', and is destroyed'}`,
      );
    case 'moved':
      return about(event.unit, movement(event), event.reasons);
    case 'attack':
      return about(event.plan.attacker, assault(event.plan, nameOf(event.plan.target)), working(event.plan));
    case 'integrity': {
      const change = event.change < 0 ? `takes ${-event.change} damage` : `regains ${event.change} Integrity`;
      return about(
        event.unit,
        `${change}${event.location ? ` to the ${LOCATION_NAMES[event.location]}` : ''} (${event.cause}): ${event.integrity} left`,
      );
    }
    case 'shield':
      return about(
        event.unit,
        event.broken ? 'gives up its shield: Shield Break' : `has ${event.shield} shield Integrity left`,
      );
    case 'wound': {
      const { name, levels } = PARTS[event.part];
      return about(
        event.unit,
        `takes ${name} damage, level ${event.level}`,
        levels.slice(event.level - 1, event.level),
      );
    }
    case 'morale':
      return about(event.unit, `is now ${MORALE_NAMES[event.morale]}`);
    case 'removed':
      return about(event.unit, DEPARTURES[event.status]);
    case 'drawn':
      return about(event.unit, `switches to its ${event.name}`);
    case 'note':
      return of(event.seat, event.text);
    case 'petitioned':
    case 'answered':
    case 'taken-back':
    case 'amended':
    case 'ended':
      return narrateMatch(event, sideName);
  }
}
