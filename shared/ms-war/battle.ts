import { locate, nameOf, opponentOf } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { wakeAll } from '../cards/passing';
import { narrate, tell } from '../cards/play';
import { picking } from '../cards/prompts';
import { listed } from '../engine/words';
import { present } from '../engine/present';
import { type Refusal, refuse } from '../engine/refusal';
import { type Board, dockedSuits, type Fight, type Laid } from './board';
import { openWindow } from './chain';
import { addChange, expire } from './changes';
import { destroy } from './leaving';
import { loseSupply, moveSuit } from './moving';
import type { BattleFrame, Play, Procedure, Vocabulary } from './play';
import { riseIfDue } from './rebels';
import { clashOf, hasKeyword } from './strength';
import { triggerWithPilot } from './triggers';
import { score } from './victory';

export const battleOf = ({ id }: Laid): BattleFrame => ({ kind: 'battle', at: 'declare', attacker: id, waiting: [] });

const fightIn = ({ fight }: Board): Fight => present(fight, 'a battle');

/** mswar.r-combatant-gone */
function stillFighting(board: Board, id: CopyId | undefined): Laid | undefined {
  const found = locate(board, id);
  return found?.zone === 'front' || found?.zone === 'rebels' ? found.laid : undefined;
}

/** mswar.defend-one, mswar.double-defend, mswar.r-battleship */
export function whyCannotDefend(board: Board, attacker: Laid, defenders: Laid[]): Refusal | undefined {
  const someHas = (keyword: 'battleship' | 'additional-defender') =>
    defenders.some((laid) => hasKeyword(board, laid, keyword));
  if (hasKeyword(board, attacker, 'battleship')) {
    return defenders.length === 1 && !someHas('battleship')
      ? refuse('It takes a Battleship, or two or more M.S., to defend against a Battleship.')
      : undefined;
  }
  if (defenders.length <= (someHas('additional-defender') ? 2 : 1)) return undefined;
  return refuse('One M.S. defends against an attacker, or two if one of them is an Additional Defender.');
}

function mostDefenders(board: Board, attacker: Laid | undefined, docked: Laid[]): number {
  if (!attacker) return 0;
  if (hasKeyword(board, attacker, 'battleship'))
    return docked.length > 1 || docked.some((laid) => hasKeyword(board, laid, 'battleship')) ? docked.length : 0;
  return Math.min(docked.length, docked.some((laid) => hasKeyword(board, laid, 'additional-defender')) ? 2 : 1);
}

/** Who is destroyed when two M.S. meet (mswar.r-tie). */
function losersOf(board: Board, pair: [Laid, Laid]): Laid[] {
  const rank = (laid: Laid) => clashOf(board, laid) * 2 + Number(hasKeyword(board, laid, 'preemptive-strike'));
  const lowest = Math.min(...pair.map(rank));
  return pair.filter((laid) => rank(laid) === lowest);
}

function clash(play: Play, attacker: Laid, defender: Laid): void {
  const board = play.state;
  const pair: [Laid, Laid] = [attacker, defender];
  const [losers, spent] = [losersOf(board, pair), clashOf(board, defender)];
  const winner = pair.find((laid) => !losers.includes(laid));
  const sides = pair.map((laid) => `${nameOf(board, laid)} (${clashOf(board, laid)})`).join(' meets ');
  tell(
    play,
    'clash',
    attacker.seat,
    `${sides}: ${winner ? `${nameOf(board, winner)} wins` : 'both are destroyed'}.`,
    pair,
  );
  for (const loser of losers) destroy(play, loser);
  if (!winner) return;
  // mswar.r-rebel-experience
  if (!fightIn(board).byRebel) score(play, [winner.seat], 1);
  triggerWithPilot(play, winner, 'wins');
  // mswar.r-double-subtract
  if (winner === attacker)
    addChange(attacker, { clash: -spent, until: 'battle', source: `Beating ${nameOf(board, defender)}` });
}

export const battle: Procedure<BattleFrame> = {
  declare(play, frame) {
    const board = play.state;
    const found = locate(board, frame.attacker);
    const byRebel = board.phase === 'preliminary';
    // A rebel may have left the Rebel Forces while another attacked.
    if (found?.zone !== (byRebel ? 'rebels' : 'dock')) return 'done';
    const attacker = found.laid;
    board.fight = {
      attacker: attacker.id,
      against: byRebel ? attacker.seat : opponentOf(attacker.seat),
      defenders: [],
      byRebel,
    };
    wakeAll(board);
    if (!byRebel) moveSuit(play, attacker, 'front');
    const name = nameOf(board, attacker);
    narrate(play, 'attack', attacker.seat, byRebel ? `is attacked by the rebel ${name}.` : `attacks with ${name}.`, [
      attacker,
    ]);
    triggerWithPilot(play, attacker, 'attacks');
    return 'offer-defence';
  },

  'offer-defence': ({ state }, { attacker }) =>
    mostDefenders(state, stillFighting(state, attacker), dockedSuits(state, fightIn(state).against)) > 0
      ? 'defend'
      : 'window',

  defend: picking<Vocabulary, BattleFrame, Laid>((state, frame) => {
    const [fight, attacker] = [fightIn(state), stillFighting(state, frame.attacker)];
    const docked = dockedSuits(state, fight.against);
    return {
      seat: fight.against,
      kind: 'defend',
      question: attacker
        ? `Defend against ${nameOf(state, attacker)} (${clashOf(state, attacker)}), or let it through.`
        : 'The attacker has gone.',
      among: docked,
      least: 0,
      most: mostDefenders(state, attacker, docked),
      ordered: true,
      take(play, defenders) {
        const objection = attacker && whyCannotDefend(state, attacker, defenders);
        if (objection) return objection;
        fight.defenders = defenders.map(({ id }) => id);
        frame.waiting = [...fight.defenders];
        for (const defender of defenders) moveSuit(play, defender, 'front');
        const names = listed(defenders.map((laid) => nameOf(state, laid)));
        narrate(play, 'defend', fight.against, names ? `defends with ${names}.` : 'does not defend.', defenders);
        for (const defender of defenders) triggerWithPilot(play, defender, 'defends');
        return 'window';
      },
    };
  }),

  window(play) {
    openWindow(play, 'battle');
    return fightIn(play.state).defenders.length > 0 ? 'clash' : 'strike';
  },

  /** mswar.damage-unblocked */
  strike(play, frame) {
    const [board, attacker] = [play.state, stillFighting(play.state, frame.attacker)];
    if (!attacker) return 'close';
    const [damage, { against }] = [clashOf(board, attacker), fightIn(board)];
    tell(play, 'damage', against, `${nameOf(board, attacker)} deals ${damage} Battle Damage.`, [attacker]);
    loseSupply(play, [against], damage);
    if (damage > 0) triggerWithPilot(play, attacker, 'hits');
    return 'close';
  },

  /** mswar.r-double-block */
  clash(play, frame) {
    const attacker = stillFighting(play.state, frame.attacker);
    if (!attacker || frame.waiting.length === 0) return 'close';
    const defender = stillFighting(play.state, frame.waiting.shift());
    if (defender) clash(play, attacker, defender);
    return 'clash';
  },

  close(play) {
    play.state.fight = null;
    expire(play.state, 'battle');
    riseIfDue(play);
    return 'done';
  },
};
