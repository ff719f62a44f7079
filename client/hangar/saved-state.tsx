import { useHangar } from './state';

/** Of one item, or of the whole hangar. */
export function SavedState({ id }: { id?: string }) {
  const unsaved = useHangar((hangar) => hangar.unsaved).filter(({ save }) => id === undefined || save.id === id);
  const away = useHangar((hangar) => hangar.away);
  const refused = unsaved.find((entry) => entry.refused)?.refused;
  if (refused) return <output className="bad">Not saved: {refused}</output>;
  if (unsaved.length === 0) return <output className="quiet">Saved</output>;
  if (away && unsaved.some(({ onlyInTab }) => onlyInTab)) {
    return <output className="bad">Server away, and this browser’s storage is full. Keep this tab open.</output>;
  }
  if (away) return <output className="warning">Server away. Kept in this browser.</output>;
  return <output className="quiet">Saving…</output>;
}
