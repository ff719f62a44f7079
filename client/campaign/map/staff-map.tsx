import type { ReactNode } from 'react';
import { ALL_TILES, homeOf } from '#shared/campaign/tiles';
import type { Seat } from '#shared/engine/game';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { factionColour } from './colours';

export const TILE = 100;

interface StaffMapProps {
  map: CampaignMap;
  /** Without it, the map shows its home territories. */
  holderOf?: (tile: Tile) => Seat | null;
  label: string;
  /** Drawn on top, in the map's units. */
  children?: ReactNode;
}

export function StaffMap({ map, holderOf = (tile) => homeOf(map, tile), label, children }: StaffMapProps) {
  return (
    <svg className="staff-map" viewBox="-30 -30 860 860" width="100%" height="100%" role="group" aria-label={label}>
      <rect x={-30} y={-30} width={860} height={860} fill="#efe6cd" />
      {ALL_TILES.map(([x, y]) => {
        const faction = WARS[map.war].factions[holderOf([x, y]) ?? -1];
        const fill = faction ? factionColour(faction) : 'none';
        return (
          <g key={`${x} ${y}`} transform={`translate(${(x - 1) * TILE} ${(y - 1) * TILE})`} textAnchor="middle">
            <rect width={TILE} height={TILE} fill={fill} fillOpacity={0.3} stroke="#776" />
            {y === 1 && (
              <text x={50} y={-9}>
                {x}
              </text>
            )}
            {x === 1 && (
              <text x={-15} y={55}>
                {y}
              </text>
            )}
          </g>
        );
      })}
      {map.bases.map(({ name, at: [x, y], key }) => (
        <text key={`${x} ${y}`} x={(x - 0.5) * TILE} y={y * TILE - 8} fontSize={13} textAnchor="middle">
          {key && '★ '}
          {name}
        </text>
      ))}
      {children}
    </svg>
  );
}
