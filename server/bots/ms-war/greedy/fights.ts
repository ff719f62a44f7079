import { bestBy, sum } from '#shared/engine/collections';
import type { Keyword, Trigger } from '#shared/formats/ms-war-card';
import { type Board, faceOf, isRebel, type Laid, opponentOf, pilotOf } from '#shared/ms-war/board';
import { holds } from '#shared/ms-war/filters';
import { clashOf, keywordsOf } from '#shared/ms-war/strength';
import { credited, leadOf, type Ledger } from './ledger';
import { worthInPlay } from './worth';

/** An M.S. cut down to what decides a battle, so that many battles can be weighed quickly. */
export interface Fighter {
  laid: Laid;
  clash: number;
  keywords: Keyword[];
  worth: number;
  rebel: boolean;
}

export const fighterOf = (board: Board, laid: Laid): Fighter => ({
  laid,
  clash: clashOf(board, laid),
  keywords: keywordsOf(board, laid),
  worth: worthInPlay(board, laid),
  rebel: isRebel(board, laid),
});

export const boosted = (fighter: Fighter, amount: number): Fighter => ({
  ...fighter,
  clash: Math.max(0, fighter.clash + amount),
});

function bonusOn(board: Board, suit: Laid, when: Trigger): number {
  const crew = [suit, pilotOf(board, suit)].flatMap((laid) => (laid ? faceOf(board, laid).abilities : []));
  const effects = crew.flatMap((deed) => (deed.when === when && holds(board, suit.seat, deed.if) ? deed.effects : []));
  return sum(effects.map((effect) => (effect.do === 'clash' && effect.on === 'self' ? effect.amount : 0)));
}

/** As it would stand once it had attacked. */
export function asAttacker(board: Board, laid: Laid): Fighter {
  if (isRebel(board, laid)) return fighterOf(board, laid);
  const fight = { attacker: laid.id, against: opponentOf(laid.seat), defenders: [], byRebel: false };
  return boosted(fighterOf({ ...board, phase: 'attack', fight }, laid), bonusOn(board, laid, 'attacks'));
}

/** As it would stand once it had defended against this attacker. */
export function asDefender(board: Board, laid: Laid, attacker: Laid): Fighter {
  const fight = { attacker: attacker.id, against: laid.seat, defenders: [laid.id], byRebel: isRebel(board, attacker) };
  const phase = fight.byRebel ? board.phase : 'attack';
  return boosted(fighterOf({ ...board, phase, fight }, laid), bonusOn(board, laid, 'defends'));
}

export interface Outcome {
  ledger: Ledger;
  fallen: Laid[];
}

const might = ({ clash, keywords }: Fighter) => clash + (keywords.includes('preemptive-strike') ? 0.5 : 0);

export const victimOf = ({ laid, rebel }: Fighter) => (rebel ? laid.seat : opponentOf(laid.seat));

export const struck = (ledger: Ledger, attacker: Fighter): Ledger =>
  credited(ledger, 'supply', victimOf(attacker), -attacker.clash);

/** The attacker meets each defender in turn. */
export function clashed(ledger: Ledger, attacker: Fighter, [defender, ...rest]: Fighter[]): Outcome {
  if (!defender) return { ledger, fallen: [] };
  const margin = might(attacker) - might(defender);
  const losers = [...(margin <= 0 ? [attacker] : []), ...(margin >= 0 ? [defender] : [])];
  const poorer = losers.reduce(
    (so, { laid, worth, rebel }) => credited(so, 'goods', laid.seat, rebel ? worth : -worth),
    ledger,
  );
  const winner = margin > 0 ? attacker : defender;
  const scored = margin === 0 || attacker.rebel ? poorer : credited(poorer, 'experience', winner.laid.seat, 1);
  const next = clashed(scored, boosted(attacker, -defender.clash), margin > 0 ? rest : []);
  return { ledger: next.ledger, fallen: [...losers.map(({ laid }) => laid), ...next.fallen] };
}

export const fought = (ledger: Ledger, attacker: Fighter, defenders: Fighter[]): Outcome =>
  defenders.length > 0 ? clashed(ledger, attacker, defenders) : { ledger: struck(ledger, attacker), fallen: [] };

/** No defence, then each that is likely to be allowed with one M.S. or two. */
export function defencesAgainst(attacker: Fighter, guards: Fighter[]): Fighter[][] {
  const isShip = attacker.keywords.includes('battleship');
  const singles = guards.filter(({ keywords }) => !isShip || keywords.includes('battleship')).map((one) => [one]);
  const helps = ({ keywords }: Fighter) => isShip || keywords.includes('additional-defender');
  const pairs = guards.flatMap((first) =>
    guards.flatMap((second) => (first !== second && (helps(first) || helps(second)) ? [[first, second]] : [])),
  );
  return [[], ...singles, ...pairs];
}

/** What it costs to spend an Event or an ability on a battle. */
export const TRICK = 2;

/**
 * The attackers go in one by one, and each meets the defence that suits the other side best.
 * `edge` is Clash Points that the attacking side can add once, after seeing the defence.
 */
export function wave(ledger: Ledger, [attacker, ...rest]: Fighter[], guards: Fighter[], edge = 0): Outcome {
  if (!attacker) return { ledger, fallen: [] };
  const victim = victimOf(attacker);
  // The defender minds damage more for knowing what is still to come.
  const looming = sum(rest.slice(Math.max(0, guards.length - 1)).map(({ clash }) => clash));
  const braced = credited(ledger, 'supply', victim, -Math.min(looming, (ledger.supply[victim] ?? 0) - 2));
  const defence =
    bestBy(defencesAgainst(attacker, guards), (each) => leadOf(fought(braced, attacker, each).ledger, victim)) ?? [];
  const plain = fought(ledger, attacker, defence);
  const tricked =
    edge > 0 ? fought(credited(ledger, 'goods', attacker.laid.seat, -TRICK), boosted(attacker, edge), defence) : plain;
  const first = leadOf(tricked.ledger, victim) < leadOf(plain.ledger, victim) ? tricked : plain;
  const left = guards.filter((guard) => !defence.includes(guard));
  const next = wave(first.ledger, rest, left, first === plain ? edge : 0);
  return { ledger: next.ledger, fallen: [...first.fallen, ...next.fallen] };
}
