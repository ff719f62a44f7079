import type { CampaignMap } from '#shared/formats/campaign-map';
import { StaffMap } from '../campaign/map/staff-map';

export default function SharedCampaignMap({ file }: { file: CampaignMap }) {
  return (
    <div className="shared-scenario card">
      <StaffMap map={file} label={file.name} />
      <p dir="auto">{file.briefing}</p>
    </div>
  );
}
