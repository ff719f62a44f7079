import { isRefusal } from '../engine/refusal';
import { contentFor, musterArmy } from '../skirmish/armies/roster';
import type { Content } from '../skirmish/armies/sheet';
import { sum } from '../engine/collections';
import type { Army, ArmyUnit } from './army';
import { DETAILS, writeFaction, writePaint } from './text-list/details';
import { Heads } from './text-list/heads';
import { offerOf } from './text-list/options';
import { quoted } from './text-list/typing';

function detailsOf(unit: ArmyUnit, { faction }: Army, content: Content): string {
  const offer = offerOf(content.profiles.get(unit.profile), content);
  return DETAILS.flatMap(({ labels: [label], write }) => {
    const value = write(unit, offer, faction);
    return value === undefined ? [] : `- ${label}: ${value}`;
  }).join('\n');
}

/** A custom unit gives its id, so that a reader who lacks it never gets another of the same name. */
function nameFor(id: string, { profiles: own = [] }: Army, { profiles }: Content, heads: Heads): string {
  const name = profiles.get(id)?.name.replace(/\s+/g, ' ') ?? '';
  const isPlain = !own.some((profile) => profile.id === id) && heads.read(`1x ${name}`).profiles[0]?.id === id;
  return isPlain ? name : `${name} {${id}}`.trim();
}

/** A list to post on a forum. It needs no indents or fixed-width type, and `readArmyText` reads it back whole. */
export function writeArmyText(army: Army, catalogue: Content): string {
  const [content, mustered] = [contentFor(army, catalogue), musterArmy(army, catalogue)];
  const roster = isRefusal(mustered) ? undefined : mustered;
  const heads = new Heads(content.profiles);
  const runs: { name: string; details: string; count: number; points: number }[] = [];
  for (const [place, unit] of army.units.entries()) {
    const [name, details] = [nameFor(unit.profile, army, content, heads), detailsOf(unit, army, content)];
    const sheets = roster?.sheets.filter(({ parent }, index) => index === place || parent === place) ?? [];
    const points = sum(sheets.map((sheet) => sheet.points));
    const last = runs.at(-1);
    if (last?.name === name && last.details === details)
      Object.assign(last, { count: last.count + 1, points: last.points + points });
    else runs.push({ name, details, count: 1, points });
  }
  const top = [
    `Army: ${quoted(army.name)}`,
    `Faction: ${writeFaction(army.faction)}`,
    roster ? `Points: ${roster.points} of ${army.limit}` : `Limit: ${army.limit}`,
    ...(army.paint ? [`Paint: ${writePaint(army.paint)}`] : []),
  ];
  const units = runs.map(
    ({ name, details, count, points }) => `${count}x ${name}${roster ? ` [${points} pts]` : ''}\n${details}`,
  );
  return `${[top.join('\n'), ...units].join('\n\n')}\n`;
}
