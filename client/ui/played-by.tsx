import type { Players } from '#shared/protocol/requests';

export type Who = Players['seats'][number];

const PLAYERS: Record<Who, string> = {
  me: 'Me, on this screen',
  friend: 'A friend, by link',
  computer: 'The computer',
};

export function PlayedBy({ label, who, onChange }: { label: string; who: Who; onChange(who: Who): void }) {
  return (
    <label className="field">
      {label}
      <select value={who} onChange={({ target }) => onChange(target.value as Who)}>
        {Object.entries(PLAYERS).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
