import { cardsIn, faceOf, locate, opponentOf } from '#shared/cards/board';
import { bestBy, range, rankedBy, unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { whyCannotDefend } from '#shared/ms-war/battle';
import { type Board, dockedSuits, type Fight, type Laid, readyMaterials, suitsOf } from '#shared/ms-war/board';
import {
  asAttacker,
  asDefender,
  boosted,
  defencesAgainst,
  type Fighter,
  fighterOf,
  fought,
  TRICK,
  wave,
} from './fights';
import { credited, leadOf, type Ledger, ledgerOf } from './ledger';
import { edgeFor } from './tricks';

/** Only this many of a side's strongest M.S. are weighed, which bounds the work on a crowded table. */
const MOST_WEIGHED = 8;

/** How much the opponent's next attack counts, against one that is certain. */
const CAUTION = 0.5;

/** Two careful players would stare at each other for ever, so each turn that passes makes an attack look better. */
const IMPATIENCE = 0.06;

const strongestFirst = (fighters: Fighter[]) => rankedBy(fighters, ({ clash }) => clash).slice(0, MOST_WEIGHED);

const attackersOf = (board: Board, suits: Laid[]) => strongestFirst(suits.map((laid) => asAttacker(board, laid)));

const guardsOf = (board: Board, suits: Laid[], foe: Laid | undefined) =>
  foe ? strongestFirst(suits.map((laid) => asDefender(board, laid, foe))) : [];

/** How a seat would lead after the best of sending in none of its attackers, the strongest one, half, or all. */
function bestAssault(ledger: Ledger, seat: Seat, attackers: Fighter[], guards: Fighter[]): number {
  const counts = unique([0, 1, Math.ceil(attackers.length / 2), attackers.length]);
  return Math.max(...counts.map((count) => leadOf(wave(ledger, attackers.slice(0, count), guards).ledger, seat)));
}

/** The M.S. that it could still play this turn, which would be home to defend. */
function reinforcement(board: Board, seat: Seat): Laid[] {
  const ready = readyMaterials(board, seat).length;
  const affordable = cardsIn(board, seat, 'hand').filter((laid) => {
    const { type, cost } = faceOf(board, laid);
    return type === 'ms' && cost <= ready;
  });
  return rankedBy(affordable, (laid) => faceOf(board, laid).clash ?? 0).slice(0, 1);
}

/** Weighs what each party of attackers would win against what it leaves undefended, and gives the best one's leader. */
export function nextAttacker(board: Board, seat: Seat): Laid | undefined {
  const [foe, docked] = [opponentOf(seat), dockedSuits(board, seat)];
  const attackers = attackersOf(board, docked).filter(({ clash }) => clash > 0);
  const [leader] = attackers;
  if (!leader) return undefined;
  const guards = guardsOf(board, dockedSuits(board, foe), leader.laid);
  const raiders = attackersOf(board, suitsOf(board, foe));
  const home = guardsOf(board, [...docked, ...reinforcement(board, seat)], raiders[0]?.laid);
  const edge = edgeFor(board, seat, leader.laid, 'attacking');
  const mayRecycle = !board.attacked && cardsIn(board, seat, 'dry-dock').length > 0;

  function leadAfter(party: Fighter[]): number {
    const start = credited(ledgerOf(board), 'supply', seat, Number(mayRecycle && party.length === 0));
    const { ledger, fallen } = wave(start, party, guards, edge);
    const lead = leadOf(ledger, seat);
    const relief = IMPATIENCE * board.turn * party.length;
    if ((ledger.supply[foe] ?? 0) <= 1) return lead + relief;
    const alive = raiders.filter(({ laid }) => !fallen.includes(laid));
    const left = home.filter(({ laid }) => !party.some((attacker) => attacker.laid === laid));
    return lead + relief + CAUTION * (-bestAssault(ledger, foe, alive, left) - lead);
  }
  const parties = [
    ...range(attackers.length).map((kept) => attackers.slice(0, attackers.length - kept)),
    ...(attackers.length > 1 ? [attackers.slice(1)] : []),
    [],
  ];
  return bestBy(parties, leadAfter)?.[0]?.laid;
}

/** The defence that does best over this battle and those that may follow it in the same turn. */
export function defenceIn(board: Board, { attacker: id, against: seat, byRebel }: Fight): Laid[] {
  const laid = locate(board, id)?.laid;
  if (!laid || laid.card === null) return [];
  const attacker = fighterOf(board, laid);
  const guards = guardsOf(board, dockedSuits(board, seat), laid);
  const later = attackersOf(board, byRebel ? [] : dockedSuits(board, opponentOf(seat)));

  function leadAfter(defence: Fighter[]): number {
    const left = guards.filter((guard) => !defence.includes(guard));
    const lead = (ledger: Ledger, defenders: Fighter[]) =>
      -bestAssault(fought(ledger, attacker, defenders).ledger, opponentOf(seat), later, left);
    const plain = lead(ledgerOf(board), defence);
    const [first, ...rest] = defence;
    const edge = first ? edgeFor(board, seat, first.laid, 'defending') : 0;
    if (!first || edge === 0) return plain;
    return Math.max(plain, lead(credited(ledgerOf(board), 'goods', seat, -TRICK), [boosted(first, edge), ...rest]));
  }
  const suitsIn = (defence: Fighter[]) => defence.map((guard) => guard.laid);
  const allowed = defencesAgainst(attacker, guards).filter((each) => !whyCannotDefend(board, laid, suitsIn(each)));
  return suitsIn(bestBy(allowed, leadAfter) ?? []);
}
