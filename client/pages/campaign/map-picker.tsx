import { useMemo } from 'react';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { isCampaignMap } from '#shared/protocol/hangar';
import type { NewCampaign } from '#shared/protocol/requests';
import { StaffMap } from '../../campaign/map/staff-map';
import { useHangar } from '../../hangar/state';
import { HangarLink } from '../hangar-link';

interface MapOffer {
  id: string;
  pick: NewCampaign['map'];
  map: CampaignMap;
}

/** The stock maps, then the player's own. */
export function useMapOffers(): MapOffer[] {
  const items = useHangar((hangar) => hangar.items);
  const stock = useHangar((hangar) => hangar.stock.campaignMaps);
  return useMemo(
    () => [
      ...[...stock].map(([id, map]) => ({ id, pick: id, map })),
      ...items.flatMap(({ id, file }) => (isCampaignMap(file) ? { id, pick: { hangar: id }, map: file } : [])),
    ],
    [items, stock],
  );
}

export function MapPicker({
  offers,
  picked,
  onPick,
}: {
  offers: MapOffer[];
  picked: string;
  onPick(id: string): void;
}) {
  return (
    <fieldset className="scenario-picker stack tight" aria-label="Map">
      {offers.map(({ id, map }) => (
        <label key={id} className="card">
          <span className="map-thumb" aria-hidden>
            <StaffMap map={map} label={map.name} />
          </span>
          <span className="field grow">
            <strong>
              <bdi>{map.name}</bdi>
            </strong>
            <span className="quiet small">
              {WARS[map.war].name} · {WARS[map.war].factions.length} sides
            </span>
          </span>
          <input type="radio" name="map" checked={id === picked} onChange={() => onPick(id)} />
        </label>
      ))}
      <HangarLink>Paint your own map</HangarLink>
    </fieldset>
  );
}
