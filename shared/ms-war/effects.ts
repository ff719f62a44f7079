import { cardsIn, faceOf, locate, nameOf, opponentOf, topOf } from '../cards/board';
import { DECK_SIZE } from '../cards/deck';
import { narrate, reveal, tell } from '../cards/play';
import { picking } from '../cards/prompts';
import { addWork, isOverworked, OVERWORKED } from '../cards/workload';
import { counted, withSign } from '../engine/words';
import type { Seat } from '../engine/game';
import type { Effect, Subject } from '../formats/ms-war-card';
import { allInPlay, isRebel, type Laid, type Source } from './board';
import { addChange } from './changes';
import { fitting } from './filters';
import { destroy, send } from './leaving';
import { addMaterials, discard, draw, loseSupply, recycle, shuffleSupply } from './moving';
import { KEYWORD_TERMS } from './names';
import type { EffectsFrame, Play, Procedure, Vocabulary } from './play';
import { score } from './victory';

type PlayerEffect = Extract<Effect, { player: unknown }>;
type CardEffect = Extract<Effect, { on: unknown }>;

export function turnMaterials(play: Play, seat: Seat, count: number, to: 'expended' | 'ready'): number {
  const turned = cardsIn(play.state, seat, 'factory')
    .filter(({ expended }) => Boolean(expended) === (to === 'ready'))
    .slice(0, count);
  for (const material of turned) turnCard(material, to);
  return turned.length;
}

export function turnCard(laid: Laid, to: 'expended' | 'ready'): void {
  if (to === 'expended') laid.expended = true;
  else delete laid.expended;
}

function affectPlayer(play: Play, effect: PlayerEffect, seat: Seat): void {
  const hand = cardsIn(play.state, seat, 'hand');
  const turn = (count: number, verb: string, to: 'expended' | 'ready') =>
    narrate(play, 'changed', seat, `${verb} ${counted(turnMaterials(play, seat, count, to), 'Material')}.`);
  switch (effect.do) {
    case 'discard':
      return play.call({ kind: 'discard', at: 'offer', seat, count: effect.count });
    case 'discard-at-random':
      return discard(play, play.shuffle(hand).slice(0, effect.count));
    case 'recycle':
      return recycle(play, seat, effect.count);
    case 'expend-material':
      return turn(effect.count, 'expends', 'expended');
    case 'ready-material':
      return turn(effect.count, 'readies', 'ready');
    case 'reveal-supply':
      return reveal(play, seat, topOf(play.state, seat, 'supply', effect.count), 'from the top of the Supply Base');
    case 'reveal-hand':
      return reveal(play, seat, hand, 'in hand');
    case 'shuffle':
      return shuffleSupply(play, seat);
  }
}

/** What can end the game happens to both players at once. */
function affectPlayers(play: Play, effect: PlayerEffect, you: Seat): void {
  const seats = { you: [you], opponent: [opponentOf(you)], both: [you, opponentOf(you)] }[effect.player];
  switch (effect.do) {
    case 'draw':
      return draw(play, seats, effect.count);
    case 'lose-supply':
      return loseSupply(play, seats, effect.count);
    case 'add-material':
      return addMaterials(play, seats, effect.count);
    case 'experience':
      return score(play, seats, effect.amount);
    default:
      return seats.forEach((seat) => affectPlayer(play, effect, seat));
  }
}

const LASTS = { battle: 'for this battle', turn: 'for this turn', lasting: 'while it stays in play' };

function alter(play: Play, laid: Laid, effect: Extract<Effect, { do: 'clash' | 'grant' }>, { from }: Source): void {
  const board = play.state;
  if (faceOf(board, laid).type !== 'ms' || !(allInPlay(board).includes(laid) || isRebel(board, laid))) return;
  const until =
    effect.until === 'lasting' || (board.fight && effect.until) ? effect.until : board.fight ? 'battle' : 'turn';
  const gain = effect.do === 'clash' ? { clash: effect.amount } : { keyword: effect.keyword };
  addChange(laid, { ...gain, until, source: from ? nameOf(board, from) : 'Agreed' });
  const what = effect.do === 'clash' ? `${withSign(effect.amount)} Clash` : KEYWORD_TERMS[effect.keyword].name;
  tell(play, 'changed', laid.seat, `${nameOf(board, laid)} has ${what} ${LASTS[until]}.`, [laid]);
}

function affectCard(play: Play, effect: CardEffect, laid: Laid, source: Source): void {
  // A card that is changed is sought among all the others.
  addWork(play, DECK_SIZE);
  switch (effect.do) {
    case 'clash':
    case 'grant':
      return alter(play, laid, effect, source);
    case 'move':
      return send(play, laid, effect.to);
    case 'destroy':
      return destroy(play, laid);
    case 'reveal':
      return reveal(play, laid.seat, [laid], 'to everyone');
    default: {
      if (!allInPlay(play.state).includes(laid) && locate(play.state, laid.id)?.zone !== 'factory') return;
      turnCard(laid, effect.do === 'expend' ? 'expended' : 'ready');
      const what = laid.faceDown ? 'a Material' : nameOf(play.state, laid);
      narrate(play, 'changed', laid.seat, `${effect.do === 'expend' ? 'expends' : 'readies'} ${what}.`);
    }
  }
}

function meantBy({ state }: Play, subject: Subject, source: Source): Laid[] {
  if (typeof subject === 'object') return fitting(state, source.seat, subject);
  const found = locate(state, source[subject]);
  return found && found.laid.under === undefined ? [found.laid] : [];
}

function carryOut(play: Play, effect: Effect, source: Source): void {
  if ('player' in effect) affectPlayers(play, effect, source.seat);
  else if ('for' in effect) {
    play.state.revealed = true;
    play.call({ kind: 'search', at: 'pick', seat: source.seat, filter: effect.for });
  } else for (const laid of meantBy(play, effect.on, source)) affectCard(play, effect, laid, source);
}

/** Effects do as much as they can, one after another (mswar.r-chain). */
export const effects: Procedure<EffectsFrame> = {
  aim({ state }, frame) {
    const targets = frame.aim ? fitting(state, frame.seat, frame.aim) : [];
    if (targets.length > 1) return 'target';
    frame.target = targets[0]?.id ?? frame.target;
    return 'next';
  },

  target: picking<Vocabulary, EffectsFrame, Laid>((state, frame) => ({
    seat: frame.seat,
    kind: 'target',
    question: `Pick a target${frame.from ? ` for ${nameOf(state, frame.from)}` : ''}.`,
    among: fitting(state, frame.seat, frame.aim ?? {}),
    least: 1,
    most: 1,
    take(_, [target]) {
      frame.target = target?.id ?? null;
      return 'next';
    },
  })),

  next(play, frame) {
    const effect = frame.effects.shift();
    if (!effect) return 'done';
    if (isOverworked(play)) {
      tell(play, 'note', frame.seat, `An effect fails, as ${OVERWORKED}.`, frame.from ? [frame.from] : []);
      return 'done';
    }
    carryOut(play, effect, frame);
    return 'next';
  },
};
