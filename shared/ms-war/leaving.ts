import { cardsIn, faceOf, locate } from '../cards/board';
import { bare } from '../cards/copy';
import type { Place, Telling } from '../cards/moving';
import type { Destination } from '../formats/ms-war-card';
import { allInPlay, type Laid, pilotOf, type Zone } from './board';
import { move, moveSuit } from './moving';
import { ZONE_NAMES } from './names';
import type { Play } from './play';
import { triggerWithPilot } from './triggers';

/** mswar.r-upgrade, mswar.r-pilots. An Event that leaves the chain takes its effects with it. */
function leave(play: Play, laid: Laid, place: Place<Zone>, telling: Telling, pilotTo: 'dock' | 'dry-dock'): void {
  const board = play.state;
  const pilot = pilotOf(board, laid);
  const buried = (['dock', 'front'] as const)
    .flatMap((zone) => cardsIn(board, laid.seat, zone))
    .filter(({ under }) => under === laid.id);
  if (faceOf(board, laid).type === 'event') board.chain = board.chain.filter(({ from }) => from.id !== laid.id);
  move(play, buried, { zone: 'dry-dock' }, null);
  if (pilot) {
    delete pilot.flies;
    move(play, [pilot], { zone: pilotTo }, pilotTo === 'dock' ? null : (what) => `loses the Pilot ${what}.`);
  }
  move(play, [laid], place, telling);
}

export function destroy(play: Play, laid: Laid): void {
  const board = play.state;
  const zone = locate(board, laid.id)?.zone;
  if (zone === undefined || zone === 'dry-dock') return;
  if (allInPlay(board).includes(laid)) triggerWithPilot(play, laid, 'destroyed');
  // mswar.battlefield-scars
  if (zone === 'battlefield' && faceOf(board, laid).manual)
    play.call({ kind: 'manual', at: 'by-hand', seat: laid.seat, from: bare(laid) });
  leave(play, laid, { zone: 'dry-dock' }, (what) => `loses ${what}.`, 'dry-dock');
}

/** mswar.r-battlefield-count: there is room for one between both players. */
export function layBattlefield(play: Play, laid: Laid, telling: Telling): Laid[] {
  for (const old of play.state.sides.flatMap(({ zones }) => zones.battlefield)) destroy(play, old);
  return move(play, [laid], { zone: 'battlefield' }, telling);
}

const PLACES: Record<Destination, Place<Zone> & { where?: string }> = {
  hand: { zone: 'hand', where: 'into the hand' },
  dock: { zone: 'dock' },
  'supply-top': { zone: 'supply' },
  'supply-bottom': { zone: 'supply', bottom: true, where: 'under the Supply Base' },
  factory: { zone: 'factory', where: 'into the Factory' },
  'dry-dock': { zone: 'dry-dock' },
  defunct: { zone: 'defunct' },
};

/** Sends a card to a zone of its owner's. To "dock" is into play, which an Event cannot be. */
export function send(play: Play, laid: Laid, to: Destination): void {
  const board = play.state;
  const { where = `on the ${ZONE_NAMES[PLACES[to].zone]}`, ...place } = PLACES[to];
  const [{ type }, from] = [faceOf(board, laid), locate(board, laid.id)?.zone];
  if (from === undefined || from === place.zone) return;
  if (to !== 'dock') return leave(play, laid, place, (what) => `puts ${what} ${where}.`, 'dock');
  if (type === 'battlefield' && from !== 'battlefield') layBattlefield(play, laid, (what) => `puts ${what} into play.`);
  if (type === 'ms' && from === 'front') moveSuit(play, laid, 'dock');
  else if (type === 'ms' || type === 'pilot') {
    delete laid.flies;
    move(play, [laid], place, (what) => `puts ${what} ${where}.`);
  }
}
