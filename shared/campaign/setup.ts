import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import { refuse } from '../engine/refusal';
import type { Tile } from '../formats/campaign-map';
import { type CampaignState, type Play, type Procedure, rollDie, type SetupFrame, tell } from './play';
import { whyNoRoom } from './stacking';
import { addCrew, addUnit, raiseTeam } from './teams';
import { ALL_TILES, baseAt, homeOf, isSameTile, placeName } from './tiles';
import { type CampaignTerms, findTeam, sideName, type Team, teamsOf, type War } from './war';

/** campaign.resources */
export const STARTING_TRACK = 10;

export const freshWar = (terms: CampaignTerms): CampaignState => ({
  terms,
  sides: terms.sides.map(() => ({
    standing: 'playing',
    requisition: STARTING_TRACK,
    warEffort: STARTING_TRACK,
    ...{ turns: 0, teamsRaised: 0, pilotsRaised: 0, plundered: [], fallen: [] },
  })),
  teams: [],
  owners: terms.map.bases.map(({ at }) => homeOf(terms.map, at)),
  captured: [],
  turnOrder: [],
  round: 0,
  seat: 0,
  actionsLeft: 0,
  clash: null,
  battles: [],
  result: null,
  stack: [{ kind: 'setup', at: 'muster', placements: 0 }],
  nextId: 1,
  emptyTurns: 0,
});

/** An army that is brought twice takes a callsign in place of its name. */
function musterTeams(play: Play, seat: Seat): void {
  const { teams: armies } = present(play.state.terms.sides[seat], 'a side');
  for (const { name, units, paint } of armies) {
    const team = raiseTeam(
      play,
      seat,
      null,
      armies.filter((other) => other.name === name).length > 1 ? undefined : name,
    );
    for (const { pilot, ...line } of structuredClone(units)) {
      const unit = addUnit(play, team, { ...(paint && { paint }), ...line });
      addCrew(play, team, pilot).unit = unit.id;
    }
  }
}

/** Highest first. Those that tie roll again among themselves. */
function rollPriority(play: Play, seats: Seat[]): Seat[] {
  if (seats.length < 2) return seats;
  const rolls = seats.map((seat) => rollDie(play, seat, 'Priority', String));
  return [6, 5, 4, 3, 2, 1].flatMap((face) =>
    rollPriority(
      play,
      seats.filter((_, index) => rolls[index] === face),
    ),
  );
}

const waitingIn = (war: War, seat: Seat): Team[] => teamsOf(war, seat).filter(({ at }) => at === null);

/** campaign.place. Once its side's Bases are full, a Team goes anywhere in their territory. */
export function placesFor(war: War, team: Team): Tile[] {
  const { map } = war.terms;
  const home = ALL_TILES.filter((tile) => homeOf(map, tile) === team.seat && !whyNoRoom(war, team, tile));
  const bases = home.filter((tile) => baseAt(map, tile) !== undefined);
  return bases.length > 0 ? bases : home;
}

const nextToPlace = (war: War) => present(waitingIn(war, war.seat)[0], 'a Team to place');

export const setup: Procedure<SetupFrame> = {
  muster(play) {
    const war = play.state;
    const seats = [...war.sides.keys()];
    war.turnOrder = rollPriority(play, seats);
    tell(play, 'note', war.turnOrder[0] ?? 0, `${sideName(war, war.turnOrder[0] ?? 0)} has Priority.`);
    for (const seat of seats) musterTeams(play, seat);
    return 'next';
  },

  next(play, frame) {
    const war = play.state;
    for (const _ of war.turnOrder) {
      war.seat = war.turnOrder[frame.placements++ % war.turnOrder.length] ?? 0;
      if (waitingIn(war, war.seat).length > 0) return 'place';
    }
    Object.assign(war, { round: 1, seat: war.turnOrder[0] });
    play.call({ kind: 'turn', at: 'begin' });
    return 'done';
  },

  place: {
    ask: (war) => ({
      kind: 'place',
      seat: war.seat,
      teams: waitingIn(war, war.seat).map(({ id }) => id),
      tiles: placesFor(war, nextToPlace(war)),
    }),
    answer(play, _, command) {
      const war = play.state;
      const team = command.type === 'place' ? findTeam(war, command.team) : undefined;
      if (command.type !== 'place' || !team || !waitingIn(war, war.seat).includes(team))
        return refuse('Place one of your Teams that is not yet on the map.');
      const { to } = command;
      if (!placesFor(war, team).some((tile) => isSameTile(tile, to)))
        return refuse(
          (homeOf(war.terms.map, to) === team.seat && whyNoRoom(war, team, to)) ||
            'A Team starts at a Base in its own territory.',
        );
      team.at = to;
      tell(play, 'move', team.seat, `${team.name} starts at ${placeName(war.terms.map, to)}.`, {
        team: team.id,
        tiles: [to],
      });
      return 'next';
    },
  },
};
