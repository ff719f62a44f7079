import { X } from 'lucide-react';
import { ONE_CLICK } from '../../ui/one-click';

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }) {
  return (
    <button
      type="button"
      className="icon"
      aria-label={`Remove ${name}`}
      title="Remove"
      onClick={onClick}
      {...ONE_CLICK}
    >
      <X size={16} />
    </button>
  );
}
