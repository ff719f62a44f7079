import { type KeyboardEvent, type PointerEvent, useId, useRef, useState } from 'react';
import { baseAt, groundAt, homeOf, isSameTile } from '#shared/campaign/tiles';
import { range } from '#shared/engine/collections';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { MAP_SIZE, WARS } from '#shared/formats/campaign-terms';
import { factionName } from '#shared/skirmish/armies/factions';
import { onMap } from '../../campaign/map/outline';
import { StaffMap, TILE } from '../../campaign/map/staff-map';
import { randomId } from '../files';
import { type Brush, type Edit, painted, tilesAlong, withBaseAt, withBaseMoved, withoutBase } from './painting';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const COORDINATES = range(MAP_SIZE).map((index) => index + 1);

function describe(map: CampaignMap, tile: Tile): string {
  const [base, faction] = [map.bases[baseAt(map, tile) ?? -1], WARS[map.war].factions[homeOf(map, tile) ?? -1]];
  const facts = [groundAt(map, tile).name, faction && factionName(faction), base?.name, base?.key && 'key Base'];
  return `${tile.join(', ')}: ${facts.filter(Boolean).join(', ')}`;
}

function tileUnder({ currentTarget, clientX, clientY }: PointerEvent): Tile {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [
    onMap(Math.ceil(((clientX - left) / width) * MAP_SIZE)),
    onMap(Math.ceil(((clientY - top) / height) * MAP_SIZE)),
  ];
}

/** From a press to its release, which is one step to undo. */
interface Stroke {
  id: string;
  last: Tile;
  /** The Base that it carries. */
  base: number;
}

interface CanvasProps {
  map: CampaignMap;
  brush: Brush;
  cursor: Tile;
  onCursor(tile: Tile): void;
  edit: Edit;
}

export function Canvas({ map, brush, cursor, onCursor, edit }: CanvasProps) {
  const id = useId();
  const stroke = useRef<Stroke | null>(null);
  const [hovered, setHovered] = useState<Tile | null>(null);

  const strokeFrom = (tile: Tile): Stroke => ({
    id: randomId(),
    last: tile,
    base: baseAt(map, tile) ?? map.bases.length,
  });

  function press(tile: Tile, merge?: string) {
    edit((now) => (brush === 'base' ? withBaseAt(now, tile) : painted(now, tile, brush)), merge);
    onCursor(tile);
  }

  function drag({ id: merge, last, base }: Stroke, to: Tile) {
    if (brush === 'base') edit((now) => (now.bases[base] ? withBaseMoved(now, base, to) : now), merge);
    else edit((now) => tilesAlong(last, to).reduce((each, tile) => painted(each, tile, brush), now), merge);
    onCursor(to);
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = strokeFrom(tileUnder(event));
    press(stroke.current.last, stroke.current.id);
  }

  function onPointerMove(event: PointerEvent) {
    const tile = tileUnder(event);
    if (!isSameTile(hovered, tile)) setHovered(tile);
    if (!stroke.current || !event.isPrimary || isSameTile(stroke.current.last, tile)) return;
    drag(stroke.current, tile);
    stroke.current.last = tile;
  }

  function onKeyDown(event: KeyboardEvent) {
    const [arrow, base] = [ARROWS[event.key], baseAt(map, cursor)];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const next: Tile = [onMap(cursor[0] + arrow[0]), onMap(cursor[1] + arrow[1])];
      if (event.shiftKey) drag(strokeFrom(cursor), next);
      else onCursor(next);
    } else if ([' ', 'Enter'].includes(event.key)) press(cursor);
    else if (['Delete', 'Backspace'].includes(event.key) && base !== undefined) edit((now) => withoutBase(now, base));
    else return;
    event.preventDefault();
  }

  return (
    <StaffMap map={map} label={map.name}>
      <g
        className="map-canvas"
        role="grid"
        aria-label="Tiles"
        aria-activedescendant={id + cursor.join('-')}
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setHovered(null)}
        onLostPointerCapture={() => (stroke.current = null)}
        onKeyDown={onKeyDown}
      >
        {COORDINATES.map((y) => (
          <g key={y} role="row">
            {COORDINATES.map((x) => (
              <rect
                key={x}
                id={`${id}${x}-${y}`}
                role="gridcell"
                aria-label={describe(map, [x, y])}
                data-hovered={isSameTile(hovered, [x, y]) || undefined}
                x={(x - 1) * TILE}
                y={(y - 1) * TILE}
                width={TILE}
                height={TILE}
              />
            ))}
          </g>
        ))}
      </g>
      <g className="map-cursor" transform={`translate(${(cursor[0] - 1) * TILE} ${(cursor[1] - 1) * TILE})`}>
        <rect width={TILE} height={TILE} />
        <rect width={TILE} height={TILE} />
      </g>
    </StaffMap>
  );
}
