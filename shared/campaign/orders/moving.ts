import { unique } from '../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { counted } from '../../engine/words';
import type { Tile } from '../../formats/campaign-map';
import { type Plan, type Play, tell } from '../play';
import { whyNoRoom } from '../stacking';
import { neighboursOf, placeName, stepsBetween } from '../tiles';
import { enemiesWithin, type Team, tileOf, type War } from '../war';

/** campaign.pass-friends: two steps, and one more for the crossing. */
export const CROSSING = 3;

export const whyNoActions = ({ actionsLeft }: War, needed = 1): Refusal | undefined =>
  actionsLeft >= needed
    ? undefined
    : refuse(
        actionsLeft === 0
          ? 'You have no action left this turn.'
          : `That takes ${counted(needed, 'action')}, and you have ${actionsLeft}.`,
      );

const isWatched = (war: War, { seat }: Team, tile: Tile) => enemiesWithin(war, seat, tile, 1).length > 0;

interface Route {
  /** The tiles that it enters. */
  path: Tile[];
  actions: number;
}

function routeOf(war: War, team: Team, to: Tile): Route | Refusal {
  const from = tileOf(team);
  if (team.marks.includes('starved')) return refuse(`${team.name} has no provisions, and cannot move this turn.`);
  if (team.marks.includes('halted'))
    return refuse(`${team.name} has come up to the enemy, and moves no further this turn.`);
  const isCrossable = (tile: Tile) =>
    stepsBetween(tile, to) === 1 && !isWatched(war, team, tile) && whyNoRoom(war, team, tile);
  const steps = stepsBetween(from, to);
  const via = steps === 2 ? neighboursOf(from).find(isCrossable) : undefined;
  if (steps !== 1 && !via)
    return refuse('A Team moves to a neighbouring tile, or across a full friendly one that no enemy is next to.');
  const crowded = whyNoRoom(war, team, to);
  if (crowded) return refuse(crowded);
  const actions = (via ? CROSSING : 1) - Number(team.marks.includes('intel'));
  return whyNoActions(war, actions) ?? { path: via ? [via, to] : [to], actions };
}

export function march(play: Play, team: Team, path: Tile[], verb: string): void {
  const tiles = [tileOf(team), ...path];
  team.at = tiles.at(-1) ?? null;
  if (isWatched(play.state, team, tileOf(team))) team.marks = unique([...team.marks, 'halted']);
  const text = `${team.name} ${verb} ${placeName(play.state.terms.map, tileOf(team))}.`;
  tell(play, 'move', team.seat, text, { team: team.id, tiles });
}

export function planMove(war: War, team: Team, to: Tile): Plan {
  const route = routeOf(war, team, to);
  if (isRefusal(route)) return route;
  return (play) => {
    war.actionsLeft -= route.actions;
    team.marks = team.marks.filter((mark) => mark !== 'intel');
    march(play, team, route.path, 'moves to');
  };
}
