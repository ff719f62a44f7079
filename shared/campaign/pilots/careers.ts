import { lookUp } from '../../engine/look-up';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { listed } from '../../engine/words';
import type { Pilot } from '../../formats/army';
import { abilities, abilitiesOfKind } from '../../skirmish/abilities/all';
import { problemsOfUnit } from '../../skirmish/armies/checks';
import { madeHeroic, promoted } from '../../skirmish/characters/advancement';
import { problemsOfCharacters, problemsOfPilot } from '../../skirmish/characters/checks';
import { titleOfPilot } from '../../skirmish/characters/ranks';
import type { CommandOf } from '../commands';
import { type Plan, tell } from '../play';
import { fieldedLine, sheetOfLine } from '../sheets';
import { type Crew, factionOf, type Team, type War } from '../war';

export type CareerCommand = CommandOf<'promote' | 'learn' | 'make-heroic' | 'modify'>;

/** What the hangar would say of this pilot in their Team and unit. */
function problemsWith(war: War, team: Team, crew: Crew, pilot: Crew['pilot']): (string | false)[] {
  const [faction, unit] = [factionOf(war, team.seat), team.units.find(({ id }) => id === crew.unit)];
  const changed = { ...team, crews: team.crews.map((each) => (each === crew ? { ...crew, pilot } : each)) };
  const sheet = unit && sheetOfLine(war, { ...fieldedLine(war, changed, unit), pilot });
  return [
    ...problemsOfPilot({ name: sheet?.name ?? pilot.name, type: sheet?.type ?? 'suit', pilot }, faction),
    ...problemsOfCharacters(changed.crews, war.terms.options.limit),
    ...(sheet ? problemsOfUnit(sheet, faction, false, []) : []),
  ];
}

const namesOf = (ids: string[]) => listed(ids.map((id) => abilities.get(id)?.name ?? id));

/** character.unique-picks: a trait is for good, and a modification is taken off only at a Base. */
function advanced(pilot: Pilot, command: CareerCommand, isAtBase: boolean): Pilot | Refusal {
  if (command.type === 'promote') return promoted(pilot);
  if (command.type === 'modify') {
    const mods = allOrRefusal(command.mods.map((id) => lookUp(abilitiesOfKind('mod'), id, 'modification')));
    const dropsOne = pilot.mods?.some((id) => !command.mods.includes(id));
    if (!dropsOne && command.mods.length === (pilot.mods?.length ?? 0)) return refuse('That would change nothing.');
    if (dropsOne && !isAtBase) return refuse('A modification can be changed only while its Team is in a Base.');
    return isRefusal(mods) ? mods : { ...pilot, mods: command.mods };
  }
  if (command.type === 'make-heroic') return madeHeroic(pilot, command.rule);
  const trait = lookUp(abilitiesOfKind('trait'), command.rule, 'trait');
  return isRefusal(trait) ? trait : { ...pilot, traits: [...pilot.traits, trait.id] };
}

function newsOf(command: CareerCommand, pilot: Pilot, faction: string): string {
  if (command.type === 'promote') return `is promoted to ${titleOfPilot(pilot, faction)}, rank ${pilot.rank}`;
  return command.type === 'modify'
    ? `now has ${namesOf(command.mods) || 'no modification'}`
    : `gains ${namesOf([command.rule])}`;
}

export function planCareer(war: War, team: Team, crew: Crew, command: CareerCommand, isAtBase: boolean): Plan {
  const changes = advanced(crew.pilot, command, isAtBase);
  if (isRefusal(changes)) return changes;
  const pilot = { ...crew.pilot, ...changes } as Crew['pilot'];
  const old = problemsWith(war, team, crew, crew.pilot);
  const problem = problemsWith(war, team, crew, pilot).find((each) => each && !old.includes(each));
  if (problem) return refuse(problem);
  return (play) => {
    crew.pilot = pilot;
    tell(play, 'pilot', team.seat, `${pilot.name} ${newsOf(command, pilot, factionOf(war, team.seat))}.`, {
      team: team.id,
    });
  };
}
