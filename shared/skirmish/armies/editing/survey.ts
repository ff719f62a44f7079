import { sum, unique } from '../../../engine/collections';
import { present } from '../../../engine/present';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Army, ArmyUnit } from '../../../formats/army';
import type { UnitSheet } from '../../terms';
import type { Charge } from '../bill';
import { problemsOfGroups } from '../groups';
import { contentFor, musterArmy, type Roster } from '../roster';
import type { Content } from '../sheet';
import { type Mended, mendUnit } from './mending';
import { type Block, blocksOf } from './order';

/** One of the army's units, as the builder shows it. */
export interface Line {
  unit: ArmyUnit;
  name: string;
  /** Undefined if its profile is gone or cannot be used. */
  sheet: UnitSheet | undefined;
  swarms: number;
  /** With its swarms. */
  bill: Charge[];
  points: number;
  problems: string[];
  /** If it names what is no longer on offer: the unit without that, which is what was priced. */
  mended: ArmyUnit | undefined;
}

export interface Survey extends Pick<Roster, 'sheets' | 'points' | 'problems' | 'advice' | 'needs'> {
  lines: Line[];
  /** Each with the problems of its grouping. */
  blocks: (Block & { problems: string[] })[];
}

function unusableLine(unit: ArmyUnit, { refused }: Refusal, { profiles }: Content): Line {
  const name = unit.name ?? profiles.get(unit.profile)?.name ?? 'Lost unit';
  return { unit, name, sheet: undefined, swarms: 0, bill: [], points: 0, problems: [refused], mended: undefined };
}

function pricedLine(unit: ArmyUnit, { unit: mended, lost }: Mended, roster: Roster, index: number): Line {
  const sheet = present(roster.sheets[index], 'a sheet');
  const { bill: own, problems } = present(roster.lines[index], 'a line');
  const swarms = roster.sheets.filter(({ parent }) => parent === index);
  const ofSwarms = { name: `${swarms[0]?.name} × ${swarms.length}`, points: sum(swarms.map(({ points }) => points)) };
  const losses = lost.map((what) => `${sheet.name} is no longer offered ${what}. Mend the unit to drop that.`);
  return {
    unit,
    name: sheet.name,
    sheet,
    swarms: swarms.length,
    bill: swarms.length > 0 ? [...own, ofSwarms] : own,
    points: sheet.points + ofSwarms.points,
    problems: [...losses, ...problems],
    mended: lost.length > 0 ? mended : undefined,
  };
}

/** `musterArmy` for an army that is being edited. What it would refuse becomes a problem, and the rest is priced. */
export function surveyArmy(army: Army, catalogue: Content): Survey {
  const content = contentFor(army, catalogue);
  const checked = army.units.map((unit) => ({ unit, mended: mendUnit(unit, content) }));
  const usable = checked.flatMap(({ mended }) => (isRefusal(mended) ? [] : [mended]));
  const roster = musterArmy({ ...army, units: usable.map(({ unit }) => unit) }, catalogue);
  if (isRefusal(roster)) throw new Error(`A mended army was refused: ${roster.refused}`);

  const lines = checked.map(({ unit, mended }) =>
    isRefusal(mended) ? unusableLine(unit, mended, content) : pricedLine(unit, mended, roster, usable.indexOf(mended)),
  );
  const blocks = blocksOf(army).map((block) => {
    const members = block.places.flatMap((place) => lines[place]?.sheet ?? []);
    return { ...block, problems: problemsOfGroups(members).filter((problem) => problem !== false) };
  });
  const { sheets, points, advice, needs } = roster;
  const problems = unique([...lines.flatMap((line) => line.problems), ...roster.problems]);
  return { sheets, points, problems, advice, needs, lines, blocks };
}
