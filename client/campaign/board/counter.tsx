import { isDamaged } from '#shared/campaign/sheets';
import { isSuitTeam } from '#shared/campaign/stacking';
import { placeName } from '#shared/campaign/tiles';
import { sideName, type Team, teamsAt, tileOf, type War } from '#shared/campaign/war';
import { counted } from '#shared/engine/words';
import { SIDE_SHAPES } from '../../ui/side-mark';
import { TILE } from '../map/staff-map';
import { pressable } from './pressable';

const SIZE = 44;

/** Where the middle of each of so many counters lies, from its tile's top left. */
const SPOTS = [
  [[50, 38]],
  [
    [26, 36],
    [74, 36],
  ],
  [
    [26, 24],
    [74, 24],
    [50, 62],
  ],
  [
    [26, 24],
    [74, 24],
    [26, 68],
    [74, 68],
  ],
];

/** A crested head for suits, and a track for anything else. */
const SYMBOLS = {
  suits: 'M-10-16L0-8l10-8M-6-8v7l6 4 6-4v-7M-3-4h6',
  others: 'M-6-10h12a5 5 0 010 10h-12a5 5 0 010-10z',
};

export function Counter({
  war,
  team,
  isSelected,
  onPress,
}: {
  war: War;
  team: Team;
  isSelected: boolean;
  onPress(): void;
}) {
  const [tile, { name, number, seat, units, marks }] = [tileOf(team), team];
  const stack = teamsAt(war, tile);
  const [x = 50, y = 50] = SPOTS[stack.length - 1]?.[stack.indexOf(team)] ?? [];
  const damaged = units.filter(isDamaged).length;
  const label = `${name} of ${sideName(war, seat)}, at ${placeName(war.terms.map, tile)}: ${counted(units.length, 'unit')}${damaged > 0 ? `, ${damaged} damaged` : ''}`;
  return (
    <g
      className="counter"
      data-side={seat}
      data-spent={marks.includes('fought') || marks.includes('starved')}
      style={{ transform: `translate(${(tile[0] - 1) * TILE + x}px, ${(tile[1] - 1) * TILE + y}px)` }}
    >
      <rect className="edge" x={-SIZE / 2 + 2} y={-SIZE / 2 + 3} width={SIZE} height={SIZE} rx={5} />
      <rect
        className="chit"
        x={-SIZE / 2}
        y={-SIZE / 2}
        width={SIZE}
        height={SIZE}
        rx={5}
        aria-pressed={isSelected}
        {...pressable(label, onPress)}
      >
        <title>{label}</title>
      </rect>
      <path className="symbol" d={SYMBOLS[isSuitTeam(war, team) ? 'suits' : 'others']} transform="translate(4 -1)" />
      <path d={SIDE_SHAPES[seat]} transform="translate(-19 -19) scale(0.75)" />
      <text x={-18} y={17} aria-hidden>
        {number}
      </text>
      <text className="strength" x={18} y={17} aria-hidden>
        ×{units.length}
      </text>
      {damaged > 0 && <circle className="damaged" cx={SIZE / 2 - 2} cy={-SIZE / 2 + 2} r={6} />}
    </g>
  );
}
