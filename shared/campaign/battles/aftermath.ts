import { sum, unique } from '../../engine/collections';
import { present } from '../../engine/present';
import { type Refusal, refuse } from '../../engine/refusal';
import { listed } from '../../engine/words';
import { MOST_EXP } from '../../formats/army';
import type { Limb, Part } from '../../skirmish/battle';
import { awardsFor } from '../../skirmish/characters/experience';
import { PARTS, partsOfSheet } from '../../skirmish/damage/chart';
import { LOWEST_TRACK } from '../../skirmish/morale/tracks';
import { freshUnit } from '../../skirmish/setup/fresh-unit';
import type { Outcome, Report } from '../commands';
import { type Play, tell } from '../play';
import { sheetOf } from '../sheets';
import { closeRanks, loseCrew, loseUnit } from '../teams';
import { type Id, sideName, type Team, type War } from '../war';
import { clashOf, type Combatant, combatantsOf, teamsIn } from './forces';

const LIMBS: Limb[] = ['head', 'arm', 'leg'];

const allIn = (war: War): Combatant[] => clashOf(war).forces.flatMap((force) => combatantsOf(war, force));

const outcomeFor = ({ outcomes }: Report, { unit }: Combatant) => outcomes.find((each) => each.unit === unit.id);

/** A report is of the battle that is awaited, so none can count twice. */
export function whyNotReport(war: War, report: Report): Refusal | undefined {
  if (!war.clash?.gameType || war.clash.number !== report.battle) return refuse('That battle is not being fought.');
  const combatants = allIn(war);
  if (report.winner !== null && !war.clash.forces.some(({ seat }) => seat === report.winner))
    return refuse('The winner must be a side that fought.');
  if (report.outcomes.length !== combatants.length || !combatants.every((each) => outcomeFor(report, each)))
    return refuse('A result names each unit that fought, once.');
  const wreck = combatants.find(
    (each) => outcomeFor(report, each)?.integrity === 0 && outcomeFor(report, each)?.fate !== 'destroyed',
  );
  return wreck && refuse(`The unit of ${wreck.crew.pilot.name} has no Integrity, so it is destroyed.`);
}

/** What no table could have done to a unit. Only a typed result can have it. */
export function whyImpossible(war: War, report: Report): Refusal | undefined {
  for (const combatant of allIn(war)) {
    const { integrity, limbs, wounds } = present(outcomeFor(report, combatant), 'an outcome');
    const sheet = sheetOf(war, combatant.team, combatant.unit);
    const [whole, parts] = [freshUnit(sheet, '', 0).limbs, partsOfSheet(sheet)];
    const stray = (Object.keys(wounds) as Part[]).find((part) => wounds[part] > 0 && !parts.includes(part));
    const fitsLimbs = whole && limbs ? LIMBS.every((limb) => limbs[limb] <= whole[limb]) : whole === limbs;
    if (integrity > sheet.integrity) return refuse(`${sheet.name} has at most ${sheet.integrity} Integrity.`);
    if (stray) return refuse(`${sheet.name} has no ${PARTS[stray].name} to damage.`);
    if (!fitsLimbs) return refuse(`The locations given for ${sheet.name} are not those of its sheet.`);
  }
  return undefined;
}

export const expFor = ({ fate, tookTheField, kills }: Outcome): number =>
  sum(
    awardsFor({ tookTheField, kills, wasWrecked: fate === 'destroyed', stayedInPlay: fate === 'standing' }).map(
      ({ exp }) => exp,
    ),
  );

export const isFatal = ({ killed, health, mind }: Outcome): boolean => killed || Math.min(health, mind) <= LOWEST_TRACK;

function scarUnit(play: Play, { team, unit }: Combatant, { fate, integrity, limbs, wounds }: Outcome): void {
  const sheet = sheetOf(play.state, team, unit);
  if (fate === 'destroyed') {
    loseUnit(team, unit);
    return tell(play, 'loss', team.seat, `${team.name} loses ${sheet.name}.`, { team: team.id });
  }
  const whole = freshUnit(sheet, '', team.seat).limbs;
  const lost = (limb: Limb) => Math.max(0, (whole?.[limb] ?? 0) - (limbs?.[limb] ?? Infinity));
  const before = unit.damage;
  unit.damage = Math.max(0, sheet.integrity - integrity);
  unit.limbDamage = whole ? { head: lost('head'), arm: lost('arm'), leg: lost('leg') } : {};
  unit.wounds = { ...wounds };
  if (unit.damage <= before) return;
  const text = `${team.name}’s ${sheet.name} is down to ${integrity} of ${sheet.integrity} Integrity.`;
  tell(play, 'note', team.seat, text, { team: team.id });
}

function scarPilot(play: Play, { team, crew }: Combatant, outcome: Outcome): void {
  const [war, { pilot, record }, { health, mind, morale, killed, kills }] = [play.state, crew, outcome];
  const { number, name } = clashOf(war);
  const isWounded = health < pilot.health;
  crew.record = {
    battles: [...record.battles, number],
    kills: record.kills + kills.length,
    wounds: record.wounds + Number(isWounded),
  };
  Object.assign(pilot, { health, mind });
  if (isFatal(outcome))
    return loseCrew(play, team, crew, `${killed || health <= LOWEST_TRACK ? 'is killed' : 'breaks down'} in ${name}`);
  if (isWounded) tell(play, 'pilot', team.seat, `${pilot.name} is down to ${health} Health.`, { team: team.id });
  pilot.exp = Math.min(MOST_EXP, pilot.exp + expFor(outcome));
  crew.morale = war.terms.options.carriesMorale ? morale : 'steady';
}

/** One line for each amount that the Team's survivors earned. */
function tellExp(play: Play, team: Team, combatants: Combatant[], report: Report): void {
  const earners = combatants.flatMap((each) => {
    const outcome = present(outcomeFor(report, each), 'an outcome');
    return each.team === team && !isFatal(outcome) ? { name: each.crew.pilot.name, exp: expFor(outcome) } : [];
  });
  for (const amount of unique(earners.map(({ exp }) => exp)).filter((exp) => exp > 0)) {
    const names = earners.filter(({ exp }) => exp === amount).map(({ name }) => name);
    const text = `${listed(names)} ${names.length > 1 ? 'each earn' : 'earns'} ${amount} EXP.`;
    tell(play, 'pilot', team.seat, text, { team: team.id });
  }
}

/** campaign.persistence. It gives the Teams that must retreat (r.map-battle). */
export function applyReport(play: Play, report: Report): Id[] {
  const war = play.state;
  const { number, name, round, at, how, forces } = clashOf(war);
  const [combatants, teams, { winner }] = [allIn(war), forces.flatMap((force) => teamsIn(war, force)), report];
  const verdict = winner === null ? 'is a draw' : `is won by ${sideName(war, winner)}`;
  tell(play, 'result', winner ?? war.seat, `${name}, ${verdict}.`, { battle: number, tiles: [at] });
  war.battles.push({
    number,
    name,
    round,
    at,
    how,
    seats: forces.map(({ seat }) => seat),
    winners: winner === null ? [] : [winner],
  });

  const hasLeft = (team: Team) => {
    const own = combatants.filter((each) => each.team === team);
    return own.length > 0 && own.every((each) => outcomeFor(report, each)?.fate !== 'standing');
  };
  for (const combatant of combatants) {
    const outcome = present(outcomeFor(report, combatant), 'an outcome');
    scarUnit(play, combatant, outcome);
    scarPilot(play, combatant, outcome);
  }
  for (const team of teams) tellExp(play, team, combatants, report);
  closeRanks(play, teams);
  return teams.filter((team) => hasLeft(team) || (winner !== null && team.seat !== winner)).map(({ id }) => id);
}
