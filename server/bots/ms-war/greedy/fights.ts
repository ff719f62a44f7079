import { faceOf, opponentOf } from '#shared/cards/board';
import { sum } from '#shared/engine/collections';
import type { Keyword, Trigger } from '#shared/formats/ms-war-card';
import { type Board, isRebel, type Laid, pilotOf } from '#shared/ms-war/board';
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

export const boosted = ({ laid, clash, keywords, worth, rebel }: Fighter, amount: number): Fighter => ({
  laid,
  clash: Math.max(0, clash + amount),
  keywords,
  worth,
  rebel,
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

const victimOf = ({ laid, rebel }: Fighter) => (rebel ? laid.seat : opponentOf(laid.seat));

export const struck = (ledger: Ledger, attacker: Fighter): Ledger =>
  credited(ledger, 'supply', victimOf(attacker), -attacker.clash);

const fell = (ledger: Ledger, { laid, worth, rebel }: Fighter) =>
  credited(ledger, 'goods', laid.seat, rebel ? worth : -worth);

/** The attacker meets each defender in turn. */
export function clashed(before: Ledger, attacker: Fighter, defenders: Fighter[]): Outcome {
  const fallen: Laid[] = [];
  let [ledger, left] = [before, attacker];
  for (const defender of defenders) {
    const margin = might(left) - might(defender);
    if (margin !== 0 && !attacker.rebel)
      ledger = credited(ledger, 'experience', (margin > 0 ? attacker : defender).laid.seat, 1);
    if (margin >= 0) {
      ledger = fell(ledger, defender);
      fallen.push(defender.laid);
    }
    if (margin <= 0) return { ledger: fell(ledger, attacker), fallen: [...fallen, attacker.laid] };
    left = boosted(left, -defender.clash);
  }
  return { ledger, fallen };
}

export const fought = (ledger: Ledger, attacker: Fighter, defenders: Fighter[]): Outcome =>
  defenders.length > 0 ? clashed(ledger, attacker, defenders) : { ledger: struck(ledger, attacker), fallen: [] };

/** No defence, then each of one M.S., then each pair that is allowed and that adds up to the attacker. */
export function defencesAgainst(attacker: Fighter, guards: Fighter[]): Fighter[][] {
  const isShip = attacker.keywords.includes('battleship');
  const defences: Fighter[][] = [[]];
  for (const guard of guards) if (!isShip || guard.keywords.includes('battleship')) defences.push([guard]);
  const helpers = isShip ? guards : guards.filter(({ keywords }) => keywords.includes('additional-defender'));
  for (const helper of helpers) {
    for (const other of guards) {
      if (other === helper || !(isShip || helper.clash + other.clash >= attacker.clash)) continue;
      defences.push([helper, other]);
      if (!isShip) defences.push([other, helper]);
    }
  }
  return defences;
}

/** As `bestBy` would find it, but this is the bot's innermost loop. */
function bestDefence(ledger: Ledger, attacker: Fighter, guards: Fighter[]): Fighter[] {
  let [best, bestLead]: [Fighter[], number] = [[], -Infinity];
  for (const defence of defencesAgainst(attacker, guards)) {
    const lead = leadOf(fought(ledger, attacker, defence).ledger, victimOf(attacker));
    if (lead > bestLead) [best, bestLead] = [defence, lead];
  }
  return best;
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
  const defence = bestDefence(braced, attacker, guards);
  const plain = fought(ledger, attacker, defence);
  const tricked =
    edge > 0 ? fought(credited(ledger, 'goods', attacker.laid.seat, -TRICK), boosted(attacker, edge), defence) : plain;
  const first = leadOf(tricked.ledger, victim) < leadOf(plain.ledger, victim) ? tricked : plain;
  const left = guards.filter((guard) => !defence.includes(guard));
  const next = wave(first.ledger, rest, left, first === plain ? edge : 0);
  return { ledger: next.ledger, fallen: [...first.fallen, ...next.fallen] };
}
