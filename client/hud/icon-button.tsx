import type { LucideIcon } from 'lucide-react';

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  hotkey?: string;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, hotkey, pressed, onClick }: IconButtonProps) {
  const title = hotkey ? `${label} (${hotkey})` : label;
  return (
    <button className="icon" aria-label={label} title={title} aria-pressed={pressed} onClick={onClick}>
      <Icon size={17} />
    </button>
  );
}
