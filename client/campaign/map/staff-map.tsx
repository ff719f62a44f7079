import type { ReactNode } from 'react';
import { ALL_TILES, homeOf } from '#shared/campaign/tiles';
import type { Seat } from '#shared/engine/game';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { BaseMark } from './base-mark';
import { isStarChart } from './chart';
import { factionColour } from './colours';
import { MARGIN, SHEET } from './shapes';
import { Sheet } from './sheet';
import { SEATS, Territory } from './territory';
import './staff-map.css';

export { Legend } from './legend';
export { TILE } from './shapes';

interface StaffMapProps {
  map: CampaignMap;
  /** Without it, the map shows its home territories. */
  holderOf?: (tile: Tile) => Seat | null;
  label: string;
  /** Drawn under the Bases, so that it hides no name. */
  underlay?: ReactNode;
  /** Drawn on top, in the map's units. */
  children?: ReactNode;
}

export function StaffMap({ map, holderOf = (tile) => homeOf(map, tile), label, underlay, children }: StaffMapProps) {
  // Territory painted for a side that the war lacks is shown in grey.
  const colours = SEATS.map((seat) => factionColour(WARS[map.war].factions[seat] ?? ''));
  return (
    <svg
      className="staff-map"
      data-night={isStarChart(map) || undefined}
      viewBox={`${-MARGIN} ${-MARGIN} ${SHEET + 2 * MARGIN} ${SHEET + 2 * MARGIN}`}
      role={children ? 'group' : 'img'}
      aria-label={label}
    >
      <Sheet map={map} />
      {colours.map((colour, seat) => (
        <Territory key={seat} seat={seat} colour={colour} tiles={ALL_TILES.filter((tile) => holderOf(tile) === seat)} />
      ))}
      {underlay}
      {map.bases.map(({ name, at, key }, index) => (
        <BaseMark key={index} name={name} x={at[0]} y={at[1]} isKey={key} colour={colours[holderOf(at) ?? -1]} />
      ))}
      {children}
    </svg>
  );
}
