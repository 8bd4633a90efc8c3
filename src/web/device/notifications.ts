import { useEffect } from 'preact/hooks';
import { SITE_ROOT } from '../site.ts';
import { t } from '../translate.ts';
import { turnNotifications } from './preferences.ts';

/** Whether the user has asked for notifications, and the browser still allows them. */
export function mayNotify(): boolean {
  return turnNotifications.current.value === 'on' && globalThis.Notification?.permission === 'granted';
}

/** Asks the browser for permission. It resolves with the reason if that is not given. */
export async function askToNotify(): Promise<string | undefined> {
  if (!isSecureContext || !globalThis.Notification) return t('settings.notify-unavailable');
  return (await Notification.requestPermission()) === 'granted' ? undefined : t('settings.notify-blocked');
}

/**
 * Shows a system notification each time that `turn` changes, if the user is looking elsewhere. It is withdrawn when
 * they come back, or when `turn` is `undefined` again.
 */
export function useTurnNotification(turn: number | undefined, title: string, body: string): void {
  useEffect(() => {
    const isWatching = !document.hidden && document.hasFocus();
    if (turn === undefined || isWatching || !mayNotify()) return undefined;
    const shown = show(title, { body, tag: location.pathname, icon: `${SITE_ROOT}icon-192.png` });
    const withdraw = (): void => void shown.then((notification) => notification?.close());
    addEventListener('focus', withdraw);
    return () => {
      removeEventListener('focus', withdraw);
      withdraw();
    };
  }, [turn]);
}

async function show(title: string, options: NotificationOptions): Promise<Notification | undefined> {
  try {
    const notification = new Notification(title, options);
    notification.addEventListener('click', () => focus());
    return notification;
  } catch {
    // Phones show notifications only through a service worker.
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.showNotification(title, options).catch(() => undefined);
    return (await registration?.getNotifications({ tag: options.tag }))?.[0];
  }
}
