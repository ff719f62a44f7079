import { cardsIn, opponentOf, sideOf, topOf } from '../../cards/board';
import { narrate, reveal } from '../../cards/play';
import type { Seat } from '../../engine/game';
import { counted } from '../../engine/words';
import type { Amount, Effect } from '../../formats/gundam-war/effects';
import type { Tally } from '../../formats/gundam-war/terms';
import type { Link } from '../link';
import { damageNation, discard, draw, fromNation, move, recover, shuffleNation } from '../piles';
import type { Play } from '../play';
import { TALLY_RULES } from '../specials/all';

type PlayerEffect = Extract<Effect, { player: unknown }>;

export const amountOf = (amount: Amount, { x = 0 }: Link): number => (amount === 'X' ? x : amount);

function count(play: Play, seat: Seat, tally: Tally, amount: number): void {
  const side = sideOf(play.state, seat);
  const total = Math.max(0, (side.tallies[tally] ?? 0) + amount);
  side.tallies = { ...side.tallies, [tally]: total };
  narrate(play, 'score', seat, `has ${counted(total, TALLY_RULES[tally].name)}.`);
}

function affectPlayer(play: Play, effect: PlayerEffect, seat: Seat, amount: number): void {
  const hand = cardsIn(play.state, seat, 'hand');
  switch (effect.do) {
    case 'draw':
      return void move(
        play,
        topOf(play.state, seat, 'lost', amount),
        { zone: 'hand' },
        (what) => `draws ${what} from the Lost Card Pile.`,
      );
    case 'recover':
      return recover(play, seat, amount);
    case 'discard':
      return amount > 0 ? play.call({ kind: 'discard', at: 'offer', seat, count: amount }) : undefined;
    case 'discard-at-random':
      return discard(play, play.shuffle(hand).slice(0, amount));
    case 'reveal-nation':
      return reveal(play, seat, topOf(play.state, seat, 'nation', amount), 'from the top of the Nation');
    case 'reveal-hand':
      return reveal(play, seat, hand, 'in hand');
    case 'shuffle':
      return shuffleNation(play, seat);
    case 'tally':
      return count(play, seat, effect.tally, effect.amount);
  }
}

/** What can end the game happens to both players at once. */
export function affectPlayers(play: Play, effect: PlayerEffect, link: Link): void {
  const you = link.seat;
  const seats = { you: [you], opponent: [opponentOf(you)], both: [you, opponentOf(you)] }[effect.player];
  const amount = 'count' in effect ? amountOf(effect.count, link) : 0;
  if (effect.do === 'draw' && !effect.from) draw(play, seats, amount);
  else if (effect.do === 'damage-nation') damageNation(play, seats, amount);
  else if (effect.do === 'stock') fromNation(play, seats, amount, 'hangar', (what) => `puts ${what} in the Hangar.`);
  else for (const seat of seats) affectPlayer(play, effect, seat, amount);
}
