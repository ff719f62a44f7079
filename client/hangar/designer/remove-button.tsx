import { X } from 'lucide-react';

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }) {
  return (
    <button type="button" className="icon" aria-label={`Remove ${name}`} title="Remove" onClick={onClick}>
      <X size={16} />
    </button>
  );
}
