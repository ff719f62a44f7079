import type { CampaignMap } from '#shared/formats/campaign-map';
import { Legend, StaffMap } from '../campaign/map/staff-map';

export default function SharedCampaignMap({ file }: { file: CampaignMap }) {
  return (
    <div className="shared-scenario card">
      <StaffMap map={file} label={file.name} />
      <div className="stack">
        {file.briefing && <p dir="auto">{file.briefing}</p>}
        <Legend map={file} />
      </div>
    </div>
  );
}
