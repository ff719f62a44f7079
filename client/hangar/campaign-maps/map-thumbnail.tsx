import { lazy, Suspense } from 'react';
import type { CampaignMap } from '#shared/formats/campaign-map';

const StaffMap = lazy(async () => ({ default: (await import('../../campaign/map/staff-map')).StaffMap }));

export const MapThumbnail = ({ map }: { map: CampaignMap }) => (
  <span className="map-thumbnail" aria-hidden>
    <Suspense>
      <StaffMap map={map} label={map.name} />
    </Suspense>
  </span>
);
