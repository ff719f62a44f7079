import { Map } from 'lucide-react';
import { Link } from 'wouter';
import { useSession } from '../session';

/** For a battle of a campaign. A spectator's secret is in the fragment, and it opens both. */
export function CampaignLink({ className = 'button' }: { className?: string }) {
  const campaign = useSession(({ table }) => table?.campaign);
  return (
    campaign && (
      <Link className={className} href={`/tables/${campaign}${location.hash}`}>
        <Map size={16} /> Campaign
      </Link>
    )
  );
}
