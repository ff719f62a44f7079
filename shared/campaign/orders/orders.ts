import { isRefusal, refuse } from '../../engine/refusal';
import { planEntry, planRaising } from '../bases/entering';
import type { Command, CommandOf } from '../commands';
import { planRosterChange } from '../pilots/roster';
import type { Plan } from '../play';
import { ALL_TILES, stepsBetween } from '../tiles';
import { findTeam, teamsOf, tileOf, type War } from '../war';
import { planBattle, planCapture } from './attacking';
import { planMove } from './moving';

/** Checks what the turn player wants done on the map. */
export function planOrder(war: War, command: Command): Plan {
  if (command.type === 'raise-team') return planRaising(war, command.at);
  if (!('team' in command))
    return planRosterChange(war, command, null) ?? refuse('Give a Team an order, or end the turn.');
  const team = findTeam(war, command.team);
  if (team?.seat !== war.seat) return refuse('You have no such Team.');
  switch (command.type) {
    case 'move':
      return planMove(war, team, command.to);
    case 'battle':
      return planBattle(war, team, command.at);
    case 'capture':
      return planCapture(war, team, command.at);
    case 'enter-base':
      return planEntry(war, team);
    default:
      return refuse('Give a Team an order, or end the turn.');
  }
}

export type Order = CommandOf<'move' | 'battle' | 'capture' | 'enter-base' | 'raise-team'>;

/** Every action that the turn player could take now, for lighting tiles and for the bots. */
export function legalOrders(war: War): Order[] {
  const ofTeams = teamsOf(war, war.seat).flatMap((each): Order[] => {
    const [team, near] = [each.id, ALL_TILES.filter((tile) => stepsBetween(tile, tileOf(each)) <= 2)];
    return [
      ...near.flatMap((at): Order[] => [
        { type: 'move', team, to: at },
        { type: 'battle', team, at },
        { type: 'capture', team, at },
      ]),
      { type: 'enter-base', team },
    ];
  });
  const raisings = war.terms.map.bases.map(({ at }): Order => ({ type: 'raise-team', at }));
  return [...ofTeams, ...raisings].filter((order) => !isRefusal(planOrder(war, order)));
}
