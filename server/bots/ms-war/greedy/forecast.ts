import { cardsIn, faceOf, locate, opponentOf } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import type { Effect, Subject } from '#shared/formats/ms-war-card';
import { type Board, type Laid, readyMaterials, type Source, type Zone } from '#shared/ms-war/board';
import { fitting } from '#shared/ms-war/filters';
import { boosted, clashed, type Fighter, fighterOf, struck } from './fights';
import { credited, leadOf, type Ledger, ledgerOf } from './ledger';
import { bodyWorth, CARD_IN_HAND, worthInPlay } from './worth';

/** Effects that are about to happen, as a link of the chain has them. */
export interface Pending extends Source {
  effects: Effect[];
}

/** What the effects so far would have done. */
interface Sketch {
  board: Board;
  ledger: Ledger;
  /** The M.S. of the battle in progress, as they would stand. */
  fighters: Map<CopyId, Fighter>;
  /** Cards that have left where they were, so that nothing more can be done to them. */
  gone: Set<CopyId>;
}

function credit(sketch: Sketch, account: keyof Ledger, seat: Seat, amount: number): void {
  sketch.ledger = credited(sketch.ledger, account, seat, amount);
}

function affectPlayer(sketch: Sketch, effect: Extract<Effect, { player: unknown }>, seat: Seat): void {
  if (effect.do === 'experience') return credit(sketch, 'experience', seat, effect.amount);
  if (!('count' in effect)) return;
  const { board } = sketch;
  const upTo = (zone: Zone) => Math.min(effect.count, cardsIn(board, seat, zone).length);
  const ready = readyMaterials(board, seat).length;
  const isBuilding = board.seat === seat && cardsIn(board, seat, 'hand').length > 0;
  const gain = (worth: number) => credit(sketch, 'goods', seat, worth);
  if (['draw', 'lose-supply', 'add-material'].includes(effect.do)) credit(sketch, 'supply', seat, -effect.count);
  switch (effect.do) {
    case 'draw':
      return gain(effect.count * (CARD_IN_HAND + 0.6));
    case 'discard':
      return gain(-upTo('hand') * (CARD_IN_HAND - 0.4));
    case 'discard-at-random':
      return gain(-upTo('hand') * CARD_IN_HAND);
    case 'recycle':
      return credit(sketch, 'supply', seat, upTo('dry-dock'));
    case 'add-material':
      return gain(effect.count * (cardsIn(board, seat, 'factory').length < 6 ? 1.5 : 0.3));
    case 'expend-material':
      return gain(-Math.min(effect.count, ready) * (isBuilding ? 0.8 : 0.1));
    case 'ready-material':
      return gain(isBuilding ? 0.8 * Math.min(effect.count, cardsIn(board, seat, 'factory').length - ready) : 0);
  }
}

/** What a card is worth to its owner in a zone. */
function worthAt(board: Board, laid: Laid, zone: string): number {
  const card = faceOf(board, laid);
  if (zone === 'hand') return CARD_IN_HAND + 0.15 * card.cost;
  if (zone === 'factory') return 1;
  if (zone === 'rebels') return -bodyWorth(card);
  if (card.type === 'event' || !['dock', 'front', 'battlefield'].includes(zone)) return 0;
  // On the M.S. Dock it can still attack or defend.
  return worthInPlay(board, laid) + (zone === 'dock' && card.type === 'ms' ? 0.3 * (card.clash ?? 0) : 0);
}

/** The worth of a point of Clash, apart from the battle in progress. */
function pointWorth(board: Board, laid: Laid, zone: Zone, until: string | undefined): number {
  if (until === 'lasting') return zone === 'rebels' ? -1 : 1.1;
  const lastsTheTurn = until === 'turn' || !board.fight;
  return lastsTheTurn && zone === 'dock' && board.phase === 'attack' ? (board.seat === laid.seat ? 0.6 : 0.2) : 0;
}

function affectCard(sketch: Sketch, effect: Extract<Effect, { on: unknown }>, laid: Laid): void {
  const { board, fighters, gone } = sketch;
  const zone = locate(board, laid.id)?.zone;
  if (!zone || gone.has(laid.id)) return;
  const fighter = fighters.get(laid.id);
  if (effect.do === 'clash' || effect.do === 'grant') {
    if (faceOf(board, laid).type !== 'ms') return;
    const points = effect.do === 'clash' ? effect.amount : 0.3;
    credit(sketch, 'goods', laid.seat, points * pointWorth(board, laid, zone, effect.until));
    if (fighter && effect.do === 'clash') fighters.set(laid.id, boosted(fighter, effect.amount));
    if (fighter && effect.do === 'grant')
      fighters.set(laid.id, { ...fighter, keywords: [...fighter.keywords, effect.keyword] });
  } else if (effect.do === 'move' || effect.do === 'destroy') {
    const to = effect.do === 'move' ? effect.to : 'dry-dock';
    credit(sketch, 'goods', laid.seat, worthAt(board, laid, to) - worthAt(board, laid, zone));
    if (to.startsWith('supply')) credit(sketch, 'supply', laid.seat, 1);
    gone.add(laid.id);
    fighters.delete(laid.id);
  }
}

function meantBy(board: Board, subject: Subject, source: Source): Laid[] {
  if (typeof subject === 'object') return fitting(board, source.seat, subject);
  const found = locate(board, source[subject]);
  return found && found.laid.card !== null ? [found.laid] : [];
}

function carryOut(sketch: Sketch, effect: Effect, source: Source): void {
  const { seat } = source;
  if ('player' in effect) {
    if (effect.player !== 'opponent') affectPlayer(sketch, effect, seat);
    if (effect.player !== 'you') affectPlayer(sketch, effect, opponentOf(seat));
  } else if ('for' in effect) {
    credit(sketch, 'supply', seat, -1);
    credit(sketch, 'goods', seat, CARD_IN_HAND + 1);
  } else for (const laid of meantBy(sketch.board, effect.on, source)) affectCard(sketch, effect, laid);
}

function afterBattle({ board: { fight }, ledger, fighters }: Sketch): Ledger {
  const attacker = fight && fighters.get(fight.attacker);
  if (!attacker) return ledger;
  const defenders = fight.defenders.flatMap((id) => fighters.get(id) ?? []);
  return fight.defenders.length > 0 ? clashed(ledger, attacker, defenders).ledger : struck(ledger, attacker);
}

/** Makes the function that says how much a seat gains if some effects happen ahead of the chain and the battle. */
export function forecaster(board: Board, seat: Seat): (...added: Pending[]) => number {
  const battling = board.fight ? [board.fight.attacker, ...board.fight.defenders] : [];
  const fighters = battling.flatMap((id) => {
    const found = locate(board, id);
    return found?.zone === 'front' || found?.zone === 'rebels' ? [[id, fighterOf(board, found.laid)] as const] : [];
  });
  function leadAfter(added: Pending[]): number {
    const sketch: Sketch = { board, ledger: ledgerOf(board), fighters: new Map(fighters), gone: new Set() };
    for (const link of [...added, ...board.chain.filter(({ resolving }) => !resolving).toReversed()]) {
      const isCancelled = link.from && sketch.gone.has(link.from.id) && faceOf(board, link.from).type === 'event';
      if (!isCancelled) for (const effect of link.effects) carryOut(sketch, effect, link);
    }
    return leadOf(afterBattle(sketch), seat);
  }
  const asItStands = leadAfter([]);
  return (...added) => leadAfter(added) - asItStands;
}

export type Forecast = ReturnType<typeof forecaster>;
