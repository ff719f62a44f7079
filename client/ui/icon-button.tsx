import type { LucideIcon } from 'lucide-react';

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  /** A word under the icon, for touch screens. */
  caption?: string;
  hotkey?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, caption, hotkey, pressed, disabled, onClick }: IconButtonProps) {
  const title = hotkey ? `${label} (${hotkey})` : label;
  return (
    <button
      className="icon"
      aria-label={label}
      title={title}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon size={17} />
      {caption && <span className="caption">{caption}</span>}
    </button>
  );
}
