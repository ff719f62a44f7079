import { sum } from '../../engine/collections';
import { present } from '../../engine/present';
import { type Play, roll, rollDie, tell } from '../play';
import { closeRanks, loseCrew } from '../teams';
import { takeToll, type Toll, tollInWords } from '../tracks';
import { type Mark, type Team, tileOf } from '../war';

interface Fortune extends Toll {
  /** The highest face that gives it. */
  upTo: number;
  name: string;
  mark?: { id: Mark; means: string };
}

const POOR: Fortune[] = [
  { upTo: 1, name: 'Provisions Shortage', mark: { id: 'starved', means: 'it cannot move this turn' } },
  { upTo: 3, name: 'Mechanical Issues', integrity: -1, warEffort: -1, mind: -1 },
  { upTo: 4, name: 'Sudden Sickness', warEffort: -1, mind: -1, health: -2 },
  { upTo: 5, name: 'Trauma', warEffort: -2, mind: -2 },
  { upTo: 6, name: 'Surprise Attack', integrity: -2, warEffort: -3, mind: -2, health: -2 },
];

const GOOD: Fortune[] = [
  { upTo: 2, name: 'Good Intel', warEffort: 1, mind: 1, mark: { id: 'intel', means: 'it may move one tile free' } },
  { upTo: 4, name: 'R & R', warEffort: 1, mind: 2, health: 2 },
  { upTo: 6, name: 'New Parts', integrity: 2, warEffort: 2, mind: 1 },
];

export const TABLES: Record<number, { name: string; rows: Fortune[] } | undefined> = {
  1: { name: 'Poor Fortune', rows: POOR },
  6: { name: 'Good Fortune', rows: GOOD },
};

export const rowFor = <Row extends { upTo: number }>(rows: Row[], face: number): Row =>
  present(
    rows.find(({ upTo }) => face <= upTo),
    'a row of the table',
  );

/** campaign.event */
export function rollEvent(play: Play, team: Team): void {
  const table = TABLES[rollDie(play, team.seat, `Event for ${team.name}`, (face) => TABLES[face]?.name ?? 'nothing')];
  if (!table) return;
  const fortune = rowFor(
    table.rows,
    rollDie(play, team.seat, table.name, (face) => rowFor(table.rows, face).name),
  );
  const effects = [tollInWords(fortune), fortune.mark?.means].filter(Boolean).join('; ');
  tell(play, 'fortune', team.seat, `${fortune.name} for ${team.name}: ${effects}.`, {
    team: team.id,
    tiles: [tileOf(team)],
  });
  if (fortune.mark) team.marks.push(fortune.mark.id);
  takeToll(play, team, fortune);
}

export const STAYS_UNDER = 5;

/** r.exhaustion */
export function checkExhaustion(play: Play, teams: Team[]): void {
  for (const team of teams) {
    for (const crew of team.crews) {
      const under = STAYS_UNDER + crew.pilot.mind;
      const passes = (faces: number[]) => sum(faces) < under;
      const read = (faces: number[]) =>
        `${sum(faces)}, and needs under ${under}: ${passes(faces) ? 'holds on' : 'fails'}`;
      if (!passes(roll(play, team.seat, `Exhaustion for ${crew.pilot.name}`, 2, read)))
        loseCrew(play, team, crew, 'is worn out, and leaves the war');
    }
  }
  closeRanks(play, teams);
}
