import { listed } from '#shared/engine/words';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { StaffMap } from '../../campaign/map/staff-map';
import './campaign-pages.css';

/** Enough of a campaign to sit down to it. */
export function Overview({ map }: { map: CampaignMap }) {
  const keys = map.bases.filter(({ key }) => key).map(({ name }) => name);
  return (
    <div className="campaign-overview">
      <div className="map-frame">
        <StaffMap map={map} label={`Map of ${map.name}`} />
      </div>
      <div className="stack">
        <p>
          <strong>
            <bdi>{map.name}</bdi>
          </strong>{' '}
          <span className="quiet">{WARS[map.war].name}</span>
        </p>
        <p dir="auto">{map.briefing}</p>
        <p>
          To win, start a turn holding <bdi>{listed(keys)}</bdi>.
        </p>
        <p className="quiet">
          Each turn you have three actions: move a Team, attack, capture a Base or enter one. A battle opens a table of
          its own. Damage, wounds and EXP last.
        </p>
      </div>
    </div>
  );
}
