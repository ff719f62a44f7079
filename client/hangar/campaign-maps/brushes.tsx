import type { ReactNode } from 'react';
import { ALL_TILES, homeOf } from '#shared/campaign/tiles';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { GROUNDS, WARS } from '#shared/formats/campaign-terms';
import { factionName } from '#shared/skirmish/armies/factions';
import { GROUND_LETTERS } from '../../campaign/map/ground-marks';
import { BaseSwatch, GroundSwatch, SideSwatch, UnheldSwatch } from '../../campaign/map/swatches';
import { isSame } from '../same';
import type { Brush } from './painting';

interface BrushesProps {
  map: CampaignMap;
  brush: Brush;
  onPick(brush: Brush): void;
}

export function Brushes({ map, brush, onPick }: BrushesProps) {
  const button = (each: Brush, swatch: ReactNode, label: string, tiles?: number) => (
    <button key={label} aria-pressed={isSame(each, brush)} onClick={() => onPick(each)}>
      {swatch}
      <span className="grow">{label}</span>
      {tiles !== undefined && (
        <span className="quiet small" title="Tiles">
          {tiles}
        </span>
      )}
    </button>
  );
  const tilesOf = (seat: number | null) => ALL_TILES.filter((tile) => homeOf(map, tile) === seat).length;
  return (
    <div className="map-brushes stack">
      <fieldset>
        <legend>Ground</legend>
        {GROUND_LETTERS.map((ground) => button({ ground }, <GroundSwatch letter={ground} />, GROUNDS[ground].name))}
      </fieldset>
      <fieldset>
        <legend>Territory</legend>
        {WARS[map.war].factions.map((faction, side) =>
          button({ side }, <SideSwatch seat={side} faction={faction} />, factionName(faction), tilesOf(side)),
        )}
        {button({ side: null }, <UnheldSwatch />, 'Nobody', tilesOf(null))}
      </fieldset>
      <fieldset>
        <legend>Bases</legend>
        {button('base', <BaseSwatch isKey />, 'Place or move')}
      </fieldset>
      <p className="quiet small">
        {brush === 'base'
          ? 'Click an empty tile to place a Base, and drag one to move it. By keyboard: arrows choose a tile, Space places, Shift and an arrow moves, and Delete removes.'
          : 'Click or drag to paint. By keyboard: arrows choose a tile, Space paints it, and Shift and an arrow paints a line.'}
      </p>
    </div>
  );
}
