import type { Command } from '#shared/campaign/commands';
import type { CampaignTypes } from '#shared/campaign/game';
import { legalOrders, type Order } from '#shared/campaign/orders/orders';
import { baseAt, isSameTile, stepsBetween } from '#shared/campaign/tiles';
import {
  enemiesWithin,
  findTeam,
  holderOf,
  type Id,
  type Team,
  teamsAt,
  teamsOf,
  tileOf,
  type War,
} from '#shared/campaign/war';
import { bestBy } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import type { Tile } from '#shared/formats/campaign-map';
import type { Bot } from '../bot';
import { oneOf } from '../luck';
import { advancesIn } from './options';
import { promptIn } from './passive';
import { nextService } from './shopping';
import { strengthOf } from './strength';

/** It wants these odds to attack. They fall with each round, so that two wary sides do not stare for ever. */
const WANTED_ODDS = { atFirst: 1.1, lessEachRound: 0.03 };

const teamIn = (war: War, id: Id) => present(findTeam(war, id), 'a Team');

/** The key Bases that are still to take. With none, it is the enemy's Teams that might take one back. */
function goalsOf(war: War, seat: Seat): Tile[] {
  const keys = war.terms.map.bases.filter(({ key, at }) => key && holderOf(war, at) !== seat).map(({ at }) => at);
  return keys.length > 0 ? keys : war.teams.flatMap((team) => (team.seat !== seat && team.at ? [team.at] : []));
}

const stepsToGoal = (war: War, seat: Seat, tile: Tile) =>
  Math.min(
    9,
    ...goalsOf(war, seat).map(
      (goal) => stepsBetween(tile, goal) + (teamsAt(war, goal).some((team) => team.seat !== seat) ? 1 : 0),
    ),
  );

function oddsOf(war: War, team: Team, target: Tile, field: Tile): number {
  const isFree = (other: Team) => !other.marks.includes('fought') && stepsBetween(tileOf(other), field) <= 1;
  const foes = enemiesWithin(war, team.seat, field, 1).filter((foe) => isFree(foe) || isSameTile(foe.at, target));
  return strengthOf(war, teamsOf(war, team.seat).filter(isFree), field) / Math.max(1, strengthOf(war, foes, field));
}

function worthOfAttack(war: War, team: Team, { type, at }: Order & { at: Tile }): number {
  const odds = oddsOf(war, team, at, type === 'capture' ? at : tileOf(team));
  const margin = odds - WANTED_ODDS.atFirst + war.round * WANTED_ODDS.lessEachRound;
  return margin < 0 ? 0 : 40 + Math.min(10, margin * 10) + (type === 'capture' ? 15 : 0);
}

/** A step that brings no goal nearer is worth a little, to get round whatever is in the way. */
function worthOfMove(war: War, team: Team, to: Tile, whim: number): number {
  const [from, next] = [stepsToGoal(war, team.seat, tileOf(team)), stepsToGoal(war, team.seat, to)];
  const isPrize = baseAt(war.terms.map, to) !== undefined && holderOf(war, to) !== team.seat;
  const isStandingOnPrize =
    baseAt(war.terms.map, tileOf(team)) !== undefined && holderOf(war, tileOf(team)) !== team.seat;
  if (isStandingOnPrize) return 0;
  if (next < from) return 30 - next + (isPrize ? 5 : 0) + whim;
  return isPrize ? 20 : next === from && enemiesWithin(war, team.seat, tileOf(team), 1).length === 0 ? whim - 0.7 : 0;
}

function worthOf(war: War, order: Order, whim: number): number {
  switch (order.type) {
    case 'raise-team': {
      const fresh: Team = {
        id: -1,
        seat: war.seat,
        number: 0,
        name: '',
        at: order.at,
        units: [],
        crews: [],
        marks: [],
      };
      const isNeeded = teamsOf(war, war.seat).length < 3 && nextService(war, fresh, true);
      return isNeeded ? 36 - stepsToGoal(war, war.seat, order.at) : 0;
    }
    case 'enter-base':
      return nextService(war, teamIn(war, order.team), true) ? 60 : 0;
    case 'move':
      return worthOfMove(war, teamIn(war, order.team), order.to, whim);
    default: {
      const team = teamIn(war, order.team);
      return isSameTile(team.at, order.at) ? 100 : worthOfAttack(war, team, order);
    }
  }
}

/** Takes whatever is nearest, fights when it has the odds, and mends when it stands on a Base. */
export const greedy: Bot<CampaignTypes> = (view, luck): Command => {
  const prompt = promptIn(view);
  const nearest = (tiles: Tile[]) =>
    present(
      bestBy(tiles, (tile) => -stepsToGoal(view, prompt.seat, tile)),
      'a tile',
    );
  switch (prompt.kind) {
    case 'place':
      return { type: 'place', team: present(prompt.teams[0], 'a Team'), to: nearest(prompt.tiles) };
    case 'retreat': {
      const home = prompt.tiles.find((tile) => baseAt(view.terms.map, tile) !== undefined);
      return { type: 'retreat', team: prompt.team, to: home ?? nearest(prompt.tiles) };
    }
    case 'join': {
      const isInvolved = view.clash?.forces.some(({ seat }) => seat === prompt.seat);
      return { type: 'join', teams: isInvolved ? prompt.teams : [] };
    }
    case 'game-type':
      return { type: 'game-type', gameType: 'deathmatch' };
    case 'base':
      return nextService(view, teamIn(view, prompt.team)) ?? { type: 'leave-base' };
    case 'orders': {
      const advances = advancesIn(view);
      if (advances.length > 0) return oneOf(luck, advances);
      const best = bestBy(
        legalOrders(view).map((order) => ({ order, worth: worthOf(view, order, luck()) })),
        ({ worth }) => worth,
      );
      return best && best.worth > 0 ? best.order : { type: 'end-turn' };
    }
  }
};
