import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { onlineMessage } from '../../i18n/en/online.ts';
import { missingGame } from '../../match/replay.ts';
import { RemoteSession } from '../../session/remote/remote-session.ts';
import { loadPageGame } from '../games.ts';
import { api } from './api.ts';
import { requestStore } from './credentials.ts';

/**
 * A session of a match, for as long as the component is in the page. It is `undefined` until the server has answered.
 */
export function useRemoteSession(id: string, token: string | undefined): Result<RemoteSession> | undefined {
  const [opened, setOpened] = useState<Result<RemoteSession>>();
  useEffect(() => {
    const unmounting = new AbortController();
    const { signal } = unmounting;
    const settings = { api, id, token, openSocket: (url: string) => new WebSocket(url), store: requestStore(id) };
    void RemoteSession.open(settings, loadRules, signal).then((session) => {
      if (session.ok) keepConnected(session.value, signal);
      setOpened(session);
    });
    return () => unmounting.abort();
  }, []);
  return opened;
}

/** Calls `check` whenever the device may have slept or changed network, until `signal` aborts. */
export function onNetworkChange(check: () => void, signal: AbortSignal): void {
  addEventListener('online', check, { signal });
  addEventListener('offline', check, { signal });
  addEventListener('pageshow', check, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || check(), { signal });
}

function keepConnected(session: RemoteSession, signal: AbortSignal): void {
  onNetworkChange(() => session.checkConnection(), signal);
  signal.addEventListener('abort', () => session.close());
  if (signal.aborted) session.close();
}

async function loadRules(gameId: string): Promise<Result<Game>> {
  try {
    return ok((await loadPageGame(gameId)) ?? missingGame(gameId));
  } catch {
    return fail('no-rules', onlineMessage('online.game-not-loaded'));
  }
}
