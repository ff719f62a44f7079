import { cardsIn, faceOf, locate, nameOf } from '../../cards/board';
import { narrate } from '../../cards/play';
import { counted } from '../../engine/words';
import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import { type Refusal, refuse } from '../../engine/refusal';
import { type Board, inPlay, type Laid, pilotOf, suitsOf } from '../board';
import { layBattlefield } from '../leaving';
import { move } from '../moving';
import { type Action, type Intent, intent, type Play } from '../play';
import { trigger } from '../triggers';
import { pay, type Timing, whyTooDear } from './action';
import { whyUnmet } from './linking';

function playWays(board: Board, laid: Laid): Action[] | Refusal {
  const { name, type, cost, requires } = faceOf(board, laid);
  function take(play: Play): void {
    pay(play, laid.seat, cost);
    const telling = (what: string) => `plays ${what}.`;
    const played =
      type === 'battlefield' ? layBattlefield(play, laid, telling) : move(play, [laid], { zone: 'dock' }, telling);
    for (const each of played) trigger(play, each, 'played');
  }
  return (
    whyUnmet(board, laid.seat, requires) ??
    whyTooDear(board, laid.seat, cost) ?? [{ command: { type: 'play', card: laid.id }, label: `Play ${name}`, take }]
  );
}

const zoneOf = (board: Board, { id }: Laid) => present(locate(board, id), 'a card in play').zone;

/** mswar.r-upgrade: the stack is one M.S., and keeps its Pilot, its zone, its changes and its being expended. */
function upgrade(play: Play, laid: Laid, old: Laid, price: number): void {
  const [board, zone] = [play.state, zoneOf(play.state, old)];
  pay(play, laid.seat, price);
  const top = present(
    move(play, [laid], { zone }, (what) => `upgrades ${nameOf(board, old)} to ${what}.`)[0],
    'a card',
  );
  for (const other of cardsIn(board, laid.seat, zone)) {
    if (other.flies === old.id) other.flies = top.id;
    if (other.under === old.id || other === old) other.under = top.id;
  }
  if (old.changes) top.changes = old.changes;
  if (old.expended) top.expended = true;
  delete old.changes;
  delete old.expended;
  trigger(play, top, 'played');
}

const modelOf = (board: Board, laid: Laid) => faceOf(board, laid).model?.toUpperCase();

function upgradeWays(board: Board, laid: Laid): Action[] | Refusal {
  const { name, cost, requires } = faceOf(board, laid);
  const model = modelOf(board, laid);
  const kin = suitsOf(board, laid.seat).filter((suit) => model && modelOf(board, suit) === model);
  const priced = kin.map((old) => ({ old, price: cost - faceOf(board, old).cost })).filter(({ price }) => price > 0);
  if (kin.length === 0) return refuse('An Upgrade needs an M.S. of yours with exactly the same model number.');
  if (priced.length === 0) return refuse('An Upgrade must cost more than the M.S. that it covers.');
  return (
    whyUnmet(board, laid.seat, requires) ??
    whyTooDear(board, laid.seat, Math.min(...priced.map(({ price }) => price))) ??
    priced
      .filter(({ price }) => !whyTooDear(board, laid.seat, price))
      .map(({ old, price }) => ({
        command: { type: 'upgrade', card: laid.id, target: old.id },
        label: `Upgrade ${nameOf(board, old)} to ${name} for ${counted(price, 'Material')}`,
        take: (play) => upgrade(play, laid, old, price),
      }))
  );
}

function crew(play: Play, pilot: Laid, suit: Laid | null): void {
  const board = play.state;
  const zone = suit ? zoneOf(board, suit) : 'dock';
  if (zone !== zoneOf(board, pilot)) move(play, [pilot], { zone }, null);
  if (suit) pilot.flies = suit.id;
  else delete pilot.flies;
  const deed = `puts ${nameOf(board, pilot)} ${suit ? `in ${nameOf(board, suit)}` : 'on the M.S. Dock'}.`;
  narrate(play, 'changed', pilot.seat, deed, [pilot]);
}

/** mswar.r-pilots */
function crewWays(board: Board, pilot: Laid): Action[] | Refusal {
  const { name, keywords } = faceOf(board, pilot);
  if (keywords.includes('dock-pilot')) return refuse('A Dock Pilot never flies an M.S.');
  const berths = [
    ...suitsOf(board, pilot.seat).filter((suit) => !pilotOf(board, suit)),
    ...(pilot.flies === undefined ? [] : [null]),
  ];
  if (berths.length === 0) return refuse('You have no M.S. without a Pilot.');
  return berths.map((suit) => ({
    command: { type: 'crew', card: pilot.id, ...(suit && { target: suit.id }) },
    label: suit ? `Put ${name} in ${nameOf(board, suit)}` : `Take ${name} out`,
    take: (play) => crew(play, pilot, suit),
  }));
}

/** mswar.r-permanents: these start no chain, and need an empty one. */
export function deployIntents(board: Board, seat: Seat, timing: Timing): Intent[] {
  const isTime = timing === 'open' && board.phase === 'strategic';
  const wrongTime = refuse('That can be done only in your Strategic Phase, with nothing on the chain.');
  const when = (type: Intent['type'], laid: Laid, ways: typeof playWays) =>
    intent(type, laid, isTime ? ways(board, laid) : wrongTime);
  const isA = (type: string) => (laid: Laid) => faceOf(board, laid).type === type;
  const hand = cardsIn(board, seat, 'hand');
  return [
    ...hand.filter((laid) => !isA('event')(laid)).map((laid) => when('play', laid, playWays)),
    ...hand.filter(isA('ms')).map((laid) => when('upgrade', laid, upgradeWays)),
    ...inPlay(board, seat)
      .filter(isA('pilot'))
      .map((laid) => when('crew', laid, crewWays)),
  ];
}
