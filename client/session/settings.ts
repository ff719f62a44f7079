import { create } from 'zustand';
import { recall, remember } from '../net/remembered';

export interface Settings {
  /** How many times faster than normal. 0 plays no animation at all. */
  speed: number;
  /** Keeps the pace, but nothing glides, tumbles or flashes. */
  reducedMotion: boolean;
  muted: boolean;
  lowGraphics: boolean;
  /** Whether to raise a notification when a decision comes to a tab in the background. */
  notifies: boolean;
  /** More light on this player's table after dark. It changes no Sight. */
  brightNights: boolean;
}

const DEFAULTS: Settings = {
  speed: 1,
  reducedMotion: globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false,
  muted: false,
  lowGraphics: false,
  notifies: false,
  brightNights: false,
};

function saved(): Partial<Settings> {
  try {
    const entries = Object.entries(JSON.parse(recall('settings') ?? '{}'));
    return Object.fromEntries(
      entries.filter(([name, value]) => typeof value === typeof DEFAULTS[name as keyof Settings]),
    );
  } catch {
    return {};
  }
}

export const useSettings = create<Settings>(() => ({ ...DEFAULTS, ...saved() }));

export function changeSettings(changes: Partial<Settings>): void {
  useSettings.setState(changes);
  remember('settings', JSON.stringify({ version: 1, ...saved(), ...changes }));
}
