import { useEffect } from 'react';
import { isAskedOfMe } from '../motions';
import { useSession } from '../session';
import { usePromptOn } from '../deciding';
import type { Presenter } from '../presenter';
import { changeSettings, useSettings } from '../settings';
import { useTitle } from '../../ui/use-title';

/** Resolves to why notifications cannot be had, or to null once they are on. */
export async function turnNotificationsOn(): Promise<string | null> {
  if (!isSecureContext || !('Notification' in window)) {
    return 'This browser gives no notifications here; most need https or localhost. The tab’s title still tells you.';
  }
  if ((await Notification.requestPermission()) !== 'granted') {
    return 'The browser has not allowed them. Allow notifications in its settings for this site, then try again.';
  }
  changeSettings({ notifies: true });
  return null;
}

function raise(body: string): Notification | undefined {
  if (!useSettings.getState().notifies || document.hasFocus()) return undefined;
  try {
    const notification = new Notification('Your decision', { body, tag: location.pathname, icon: '/icon.svg' });
    notification.addEventListener('click', () => window.focus());
    return notification;
  } catch {
    // Browsers on phones take notifications only from a service worker.
    return undefined;
  }
}

/** Says in the tab's title, and by a notification if the player is looking elsewhere, when the table waits for them. */
export function useDecisionAlert(table: string, { stage }: Presenter): void {
  const asked = useSession(isAskedOfMe);
  const awaited = usePromptOn(stage) !== null || asked;
  useTitle(awaited ? `Your decision · ${table}` : table);
  useEffect(() => {
    const notification = awaited ? raise(asked ? `${table}: a request waits for your answer.` : table) : undefined;
    return () => notification?.close();
  }, [awaited, asked, table]);
}
