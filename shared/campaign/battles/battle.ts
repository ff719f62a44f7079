import { unique } from '../../engine/collections';
import { REFEREE } from '../../engine/game';
import { present } from '../../engine/present';
import { refuse } from '../../engine/refusal';
import { listed } from '../../engine/words';
import type { Tile } from '../../formats/campaign-map';
import { GAME_TYPES } from '../../skirmish/victory/game-types';
import type { Report } from '../commands';
import { capture } from '../orders/capturing';
import { march } from '../orders/moving';
import { type BattleFrame, type Play, type Procedure, tell } from '../play';
import { whyNoRoom } from '../stacking';
import { disband } from '../teams';
import { isSameTile, neighboursOf, stepsBetween } from '../tiles';
import { knockOutTheBeaten } from '../turn/victory';
import { findTeam, type Force, sideName, sideOf, type Team, tileOf, type War } from '../war';
import { applyReport, whyNotReport } from './aftermath';
import { clashOf, GAME_TYPES_ON_OFFER, mayJoin, teamsIn, unitsFor } from './forces';

/** campaign.retreat: the free tiles that are one step further from the battle. */
function retreatsOf(war: War, team: Team): Tile[] {
  const [from, { at }] = [tileOf(team), clashOf(war)];
  return neighboursOf(from).filter(
    (tile) => stepsBetween(tile, at) > stepsBetween(from, at) && !whyNoRoom(war, team, tile),
  );
}

export function conclude(play: Play, frame: BattleFrame, report: Report): 'fall-back' {
  const clash = clashOf(play.state);
  frame.retreating = applyReport(play, report);
  const isTaken = report.winner === clash.forces[0]?.seat && !frame.retreating.includes(clash.captor ?? -1);
  if (!isTaken) clash.captor = null;
  clash.gameType = null;
  return 'fall-back';
}

const askedToJoin = ({ asking }: BattleFrame) => present(asking[0], 'a side to ask');

const nextToRetreat = (war: War, { retreating }: BattleFrame) =>
  present(findTeam(war, retreating[0]), 'a Team to retreat');

export const battle: Procedure<BattleFrame> = {
  gather(play, frame) {
    const [war, clash] = [play.state, clashOf(play.state)];
    knockOutTheBeaten(play);
    const isThere = ({ seat }: Force) => sideOf(war, seat).standing === 'playing';
    if (!clash.forces.slice(0, 2).every(isThere)) {
      tell(play, 'note', war.seat, 'The battle is called off.');
      return 'close';
    }
    clash.forces = clash.forces.filter(isThere);
    frame.asking = frame.asking.filter((seat) => mayJoin(war, seat).length > 0);
    return frame.asking.length > 0 ? 'join' : 'muster';
  },

  join: {
    ask: (state, frame) => ({
      kind: 'join',
      seat: askedToJoin(frame),
      teams: mayJoin(state, askedToJoin(frame)).map(({ id }) => id),
    }),
    answer(play, frame, command) {
      const [war, seat] = [play.state, askedToJoin(frame)];
      if (command.type !== 'join') return refuse('Say which of your Teams join the battle, if any.');
      const joining = mayJoin(war, seat).filter(({ id }) => command.teams.includes(id));
      if (joining.length < unique(command.teams).length)
        return refuse('Only a Team that is next to the battle, and has not fought, may join.');
      const { forces } = clashOf(war);
      if (joining.length > 0 && !forces.some((force) => force.seat === seat))
        forces.push({ seat, teams: [], units: [] });
      forces.find((force) => force.seat === seat)?.teams.push(...joining.map(({ id }) => id));
      const names = listed(joining.map(({ name }) => name));
      tell(play, 'battle', seat, `${sideName(war, seat)} sends ${names || 'no other Team'} into the battle.`);
      frame.asking.shift();
      return 'gather';
    },
  },

  /** Defenders who can field nothing even in their own tile are overrun, or they could never be dislodged. */
  muster(play) {
    const war = play.state;
    const { forces } = clashOf(war);
    for (const force of forces) {
      force.units = unitsFor(war, force);
      for (const team of teamsIn(war, force)) team.marks = unique([...team.marks, 'fought']);
    }
    const helpless = forces.filter(({ units }) => units.length === 0);
    for (const team of helpless.flatMap((force) => teamsIn(war, force)))
      disband(play, team, 'has nothing that can fight there, and is overrun');
    return helpless.length > 0 ? 'close' : 'game-type';
  },

  /** campaign.capture-defended: the defender of a Base picks. */
  'game-type': {
    ask(state) {
      const { forces, captor } = clashOf(state);
      return { kind: 'game-type', seat: present(forces[captor === null ? 0 : 1], 'a force').seat };
    },
    answer(play, _, command) {
      if (command.type !== 'game-type' || !GAME_TYPES_ON_OFFER.includes(command.gameType))
        return refuse(`Pick the game type: ${GAME_TYPES_ON_OFFER.map((type) => GAME_TYPES[type].name).join(', ')}.`);
      const clash = Object.assign(clashOf(play.state), { gameType: command.gameType });
      const text = `${clash.name}, begins: ${GAME_TYPES[command.gameType].name}.`;
      tell(play, 'battle', play.state.seat, text, { battle: clash.number, tiles: [clash.at] });
      return 'fight';
    },
  },

  fight: {
    ask: () => ({ kind: 'battle', seat: REFEREE }),
    answer: (play, frame, command) =>
      command.type === 'report'
        ? (whyNotReport(play.state, command.report) ?? conclude(play, frame, command.report))
        : refuse('The campaign waits for the battle.'),
  },

  'fall-back'(play, frame) {
    const war = play.state;
    frame.retreating = frame.retreating.filter((id) => findTeam(war, id));
    if (frame.retreating.length === 0) return 'close';
    const team = nextToRetreat(war, frame);
    const tiles = retreatsOf(war, team);
    if (tiles.length > 1) return 'retreat';
    if (tiles.length === 1) march(play, team, tiles, 'retreats to');
    else tell(play, 'note', team.seat, `${team.name} has nowhere to retreat to, and stays.`, { team: team.id });
    frame.retreating.shift();
    return 'fall-back';
  },

  retreat: {
    ask(state, frame) {
      const team = nextToRetreat(state, frame);
      return { kind: 'retreat', seat: team.seat, team: team.id, tiles: retreatsOf(state, team) };
    },
    answer(play, frame, command) {
      const team = nextToRetreat(play.state, frame);
      const isLegal =
        command.type === 'retreat' &&
        command.team === team.id &&
        retreatsOf(play.state, team).some((tile) => isSameTile(tile, command.to));
      if (!isLegal) return refuse(`${team.name} must retreat to a free tile that is further from the battle.`);
      march(play, team, [command.to], 'retreats to');
      frame.retreating.shift();
      return 'fall-back';
    },
  },

  /** r.capture: a winner moves in, if the defenders have gone. */
  close(play) {
    const war = play.state;
    const { at, captor } = clashOf(war);
    const team = findTeam(war, captor);
    war.clash = null;
    if (team && !whyNoRoom(war, team, at)) {
      march(play, team, [at], 'moves into');
      capture(play, team);
    }
    return 'done';
  },
};
