import { refuse } from '../../engine/refusal';
import type { Tile } from '../../formats/campaign-map';
import { type Plan, tell } from '../play';
import { fitUnits } from '../sheets';
import { baseAt, groundAt, isSameTile, placeName, stepsBetween } from '../tiles';
import { holderOf, sideName, type Team, teamsAt, tileOf, type War } from '../war';
import { capture } from './capturing';
import { whyNoActions } from './moving';

const canFight = (war: War, teams: Team[], tile: Tile) =>
  teams.some((team) => fitUnits(war, team, groundAt(war.terms.map, tile).theatre).length > 0);

/** r.map-battle: it is fought in the attacker's tile, unless it is for the Base. */
export function planBattle(war: War, team: Team, target: Tile, isForBase = false): Plan {
  const { map } = war.terms;
  const [there, at] = [teamsAt(war, target), isForBase ? target : tileOf(team)];
  const [defender, defenders] = [there[0]?.seat, there.filter(({ marks }) => !marks.includes('fought'))];
  if (defender === undefined) return refuse('There is no Team in that tile.');
  if (defender === team.seat) return refuse('A Team cannot attack its own side.');
  if (stepsBetween(tileOf(team), target) !== 1) return refuse('A Team attacks only a neighbouring tile.');
  if (team.marks.includes('fought')) return refuse(`${team.name} has already fought this turn.`);
  if (defenders.length === 0) return refuse('The Teams there have already fought this turn.');
  const { theatre } = groundAt(map, at);
  const where = theatre === 'space' ? 'in space' : 'on the ground';
  if (!canFight(war, [team], at)) return refuse(`${team.name} has no manned unit that can fight ${where}.`);
  if (!canFight(war, defenders, at) && canFight(war, defenders, target))
    return refuse(`The Teams there cannot be drawn into a battle ${where}.`);
  return (
    whyNoActions(war) ??
    ((play) => {
      const number = war.battles.length + 1;
      const forces = [[team], defenders].map((teams) => ({
        seat: teams[0]?.seat ?? 0,
        teams: teams.map(({ id }) => id),
        units: [],
      }));
      const name = `Battle ${number}, at ${placeName(map, at)}`;
      war.actionsLeft--;
      war.clash = {
        number,
        name,
        round: war.round,
        at,
        forces,
        captor: isForBase ? team.id : null,
        gameType: null,
        how: 'table',
      };
      const text = `${team.name} attacks ${sideName(war, defender)} at ${placeName(map, target)}.`;
      tell(play, 'battle', team.seat, text, { team: team.id, tiles: [tileOf(team), target] });
      const order = [team.seat, ...war.turnOrder.filter((seat) => seat !== team.seat)];
      play.call({ kind: 'battle', at: 'gather', asking: order, retreating: [] });
    })
  );
}

/** r.capture: from inside an undefended Base, or from next door to a defended one. */
export function planCapture(war: War, team: Team, at: Tile): Plan {
  if (baseAt(war.terms.map, at) === undefined) return refuse('There is no Base in that tile.');
  if (holderOf(war, at) === team.seat) return refuse('That Base is already yours.');
  if (teamsAt(war, at).some(({ seat }) => seat !== team.seat)) return planBattle(war, team, at, true);
  if (!isSameTile(team.at, at)) return refuse('Move into an undefended Base to capture it.');
  return (
    whyNoActions(war) ??
    ((play) => {
      war.actionsLeft--;
      capture(play, team);
    })
  );
}
