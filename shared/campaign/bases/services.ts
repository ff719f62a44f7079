import { present } from '../../engine/present';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { problemsOfCharacters } from '../../skirmish/characters/checks';
import type { Command, CommandOf } from '../commands';
import { planRosterChange } from '../pilots/roster';
import { type BaseFrame, type Plan, type Play, type Procedure, tell } from '../play';
import { bareSheet, isDamaged } from '../sheets';
import { addCrew, addUnit, crewUp, disband, isEmpty, MOST_TEAM_PILOTS, passMarks, shiftPilots } from '../teams';
import { shiftTracks } from '../tracks';
import {
  type Crew,
  crewOf,
  findTeam,
  type Id,
  type Machine,
  sideOf,
  type Team,
  teamsAt,
  tileOf,
  type War,
} from '../war';
import { priceOf, whyNoBerth, whyNotSold } from './buying';

export const [REPAIR_PRICE, RECRUIT_PRICE, AID] = [1, 2, 3];

const say = (play: Play, team: Team, deed: string) =>
  tell(play, 'base', team.seat, `${team.name} ${deed}.`, { team: team.id });

/** A service that is paid for in Requisition. */
function sale(war: War, team: Team, price: number, serve: (play: Play) => string): Plan {
  const { requisition } = sideOf(war, team.seat);
  if (requisition < price) return refuse(`That takes ${price} Requisition, and you have ${requisition}.`);
  return (play) => {
    shiftTracks(war, team.seat, { requisition: -price });
    say(play, team, `${serve(play)}, for ${price} Requisition`);
    crewUp(team);
  };
}

function planRepair(war: War, team: Team, id: Id): Plan {
  const unit = team.units.find((each) => each.id === id);
  if (!unit || !isDamaged(unit)) return refuse(`${team.name} has no such damaged unit.`);
  return sale(war, team, REPAIR_PRICE, () => {
    Object.assign(unit, { damage: 0, limbDamage: {}, wounds: {} });
    return `repairs ${bareSheet(war, unit).name}`;
  });
}

function planPurchase(war: War, team: Team, asked: Machine['line']): Plan {
  // Commanders are limited by the points of a whole army, which a campaign does not keep to.
  const line = { ...asked, commander: false };
  const unit = { id: -1, line, damage: 0, limbDamage: {}, wounds: {} };
  return (
    whyNotSold(war, team.seat, line) ??
    whyNoBerth(war, team, unit) ??
    sale(war, team, priceOf(war, line), (play) => `buys ${bareSheet(war, addUnit(play, team, line)).name}`)
  );
}

function planAid(team: Team): Plan {
  if (team.marks.includes('aided')) return refuse(`${team.name} has had Aid this turn.`);
  return (play) => {
    team.marks.push('aided');
    shiftPilots(play, team, { health: AID, mind: AID });
    for (const crew of team.crews) crew.morale = 'steady';
    say(play, team, `gets Aid: Health +${AID} and Mind +${AID}`);
  };
}

const whyFull = ({ crews }: Team): Refusal | undefined =>
  crews.length >= MOST_TEAM_PILOTS ? refuse(`A Team has at most ${MOST_TEAM_PILOTS} pilots.`) : undefined;

/** r.rare holds for each Team. */
function whyUnwelcome({ terms }: War, { crews }: Team, crew: Crew): Refusal | undefined {
  const [old, now] = [crews, [...crews, crew]].map((each) => problemsOfCharacters(each, terms.options.limit));
  const problem = now?.find((each) => each && !old?.includes(each));
  return problem ? refuse(problem) : undefined;
}

/** r.new-teams */
function planTransfer(war: War, visitor: Team, { member, to }: CommandOf<'transfer'>): Plan {
  const here = teamsAt(war, tileOf(visitor));
  const [from, into] = [
    here.find(({ units, crews }) => [...units, ...crews].some(({ id }) => id === member)),
    here.find(({ id }) => id === to),
  ];
  if (!from || !into || from === into || ![from, into].includes(visitor))
    return refuse(`Transfers are between ${visitor.name} and another Team at this Base.`);
  const unit = from.units.find(({ id }) => id === member);
  const crew = unit ? crewOf(from, unit) : from.crews.find(({ id }) => id === member);
  return (
    (unit && whyNoBerth(war, into, unit)) ??
    (crew && (whyFull(into) ?? whyUnwelcome(war, into, crew))) ??
    ((play) => {
      from.units = from.units.filter((each) => each !== unit);
      from.crews = from.crews.filter((each) => each !== crew);
      if (unit) into.units.push(unit);
      if (crew) into.crews.push({ ...crew, unit: unit?.id ?? null });
      passMarks(from, into);
      say(play, into, `takes ${unit ? bareSheet(war, unit).name : crew?.pilot.name} from ${from.name}`);
      [from, into].forEach(crewUp);
    })
  );
}

/** campaign.empty-team: a Team that is left without a unit or without a pilot is dissolved. */
const planLeaving =
  (war: War, visitor: Team): Plan =>
  (play) => {
    if (!isEmpty(visitor)) say(play, visitor, 'is done at the Base');
    for (const team of teamsAt(war, tileOf(visitor)).filter(isEmpty)) disband(play, team, 'is dissolved', true);
  };

/** campaign.enter-base: any service, in any order, as often as it can be paid for. */
export function planService(war: War, team: Team, command: Command): Plan {
  switch (command.type) {
    case 'repair':
      return planRepair(war, team, command.unit);
    case 'buy':
      return planPurchase(war, team, command.line);
    case 'aid':
      return planAid(team);
    case 'recruit':
      return (
        whyFull(team) ??
        sale(war, team, RECRUIT_PRICE, (play) => `recruits ${addCrew(play, team, { traits: [] }).pilot.name}`)
      );
    case 'transfer':
      return planTransfer(war, team, command);
    case 'leave-base':
      return planLeaving(war, team);
    default:
      return planRosterChange(war, command, team) ?? refuse('Use a service of the Base, or leave it.');
  }
}

export const base: Procedure<BaseFrame> = {
  services: {
    ask: ({ seat }, { team }) => ({ kind: 'base', seat, team }),
    answer(play, { team }, command) {
      const war = play.state;
      const plan = planService(war, present(findTeam(war, team), 'the Team at the Base'), command);
      if (isRefusal(plan)) return plan;
      plan(play);
      return command.type === 'leave-base' ? 'done' : 'services';
    },
  },
};
