import { present } from '../../engine/present';
import { type Play, rollDie, tell } from '../play';
import { baseAt, placeName } from '../tiles';
import { takeToll, type Toll, tollInWords } from '../tracks';
import { rowFor } from '../turn/fortune';
import { sideOf, type Team, tileOf } from '../war';

export const SPOILS: (Toll & { upTo: number; name: string })[] = [
  { upTo: 1, name: 'Heavy Resistance', requisition: 3, warEffort: 3, mind: -2 },
  { upTo: 3, name: 'Light Resistance', requisition: 5, warEffort: 3, mind: -1 },
  { upTo: 5, name: 'No Resistance', requisition: 8, warEffort: 4, mind: 1 },
  { upTo: 6, name: 'Open Arms', requisition: 12, warEffort: 5, mind: 2 },
];

/** r.capture: a Team takes the Base that it stands on. Each side has spoils from each Base once. */
export function capture(play: Play, team: Team): void {
  const [war, { seat }, tile] = [play.state, team, tileOf(team)];
  const [base, name, side] = [
    present(baseAt(war.terms.map, tile), 'a Base'),
    placeName(war.terms.map, tile),
    sideOf(war, seat),
  ];
  const say = (news: string) =>
    tell(play, 'capture', seat, `${team.name} captures ${name}${news}.`, { team: team.id, tiles: [tile] });
  war.owners[base] = seat;
  war.captured.push(base);
  if (side.plundered.includes(base)) return say(', which has nothing more to give');
  side.plundered.push(base);
  const spoils = rowFor(
    SPOILS,
    rollDie(play, seat, `Capture of ${name}`, (face) => rowFor(SPOILS, face).name),
  );
  say(`. ${spoils.name}: ${tollInWords(spoils)}`);
  takeToll(play, team, spoils);
}
