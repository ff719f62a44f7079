import { unique } from '../../engine/collections';
import { snapPoint } from '../../geometry/measure';
import { overlaps } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import type { Battle, Unit } from '../battle';
import type { BattleEvent } from '../events';
import type { Consequence } from '../hooks/consequence';
import { react } from '../hooks/reactions';
import { engagementOf } from '../melee/stir';
import { placementFrame } from '../placing/request';
import type { Play } from '../play';
import { distanceAtScale } from '../scale';
import { loosenGrips } from '../space/space-rules';
import type { Piece } from '../terms';
import { areEnemies, bodyOf, fielded, isAirborne } from '../units';
import { restingOn } from './stacks';
import { standingField } from './standing';
import { integrityOfPiece, type Structure, structureOf } from './structures';

/** r.collapse */
export const SCRAMBLE = 4;

export const caughtIn = (battle: Battle, piece: Piece): Unit[] =>
  fielded(battle).filter(
    (unit) =>
      !isAirborne(unit) &&
      bodyOfPiece(piece).blocks.some(({ outline }) => overlaps(outline, unit.pose, bodyOf(battle, unit).radius)),
  );

function setIntegrity(play: Play, change: Omit<Extract<BattleEvent, { type: 'terrain' }>, 'type'>): void {
  play.state.damagedPieces = { ...play.state.damagedPieces, [change.piece]: change.integrity };
  play.emit({ type: 'terrain', ...change });
}

/** terrain.collapse */
function collapse(play: Play, piece: Piece, { damage }: Structure): void {
  const battle = play.state;
  const source = `Collapse of the ${piece.name}`;
  const stacked = restingOn(standingField(battle).pieces, piece);
  for (const { id } of stacked) setIntegrity(play, { piece: id, damage: 0, integrity: 0, cause: source });
  const body = bodyOfPiece(piece);
  const caught = unique([piece, ...stacked].flatMap((fallen) => caughtIn(battle, fallen)));
  battle.coverCalls = [];
  for (const unit of caught) {
    loosenGrips(battle, unit);
    // r.score: whoever's turn it is brought the piece down.
    if (areEnemies(battle, battle, unit)) unit.lastHurtBy = battle.seat;
    const reach = distanceAtScale(battle.terms, SCRAMBLE) + bodyOf(battle, unit).radius;
    play.call(
      placementFrame(battle, 'collapse', [unit], {
        near: { corners: body.outline.edges.map(([corner]) => snapPoint(corner)), reach },
      }),
    );
  }
  const queue = caught.map(({ id }): Consequence => ({ type: 'damage', unit: id, amount: damage }));
  react(play, [{ source, value: queue }]);
  play.call(engagementOf(caught));
}

export function damagePiece(play: Play, piece: Piece, amount: number, cause: string): void {
  const battle = play.state;
  const [structure, before] = [structureOf(piece), integrityOfPiece(battle, piece)];
  if (!structure || !before) return;
  const integrity = Math.max(0, before - amount);
  setIntegrity(play, { piece: piece.id, damage: amount, integrity, cause });
  if (integrity === 0) collapse(play, piece, structure);
}
