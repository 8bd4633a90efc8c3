import { useLayoutEffect } from 'preact/hooks';
import type { LocalSession } from '../../session/local-session.ts';
import type { SessionView } from '../../session/session.ts';
import { readStored, writeStored } from '../device/storage.ts';

const CHECK_MS = 100;
const HEARTBEAT_MS = 1000;

/**
 * Runs the clock of a game at one screen: it ends the game when a player's time is up, and pauses it when the page is
 * hidden, closed or left. A hidden tab leaves the clock to whichever tab is showing the game.
 */
export function useClock(session: LocalSession, view: SessionView): void {
  const startedAt = session.clockStartedAt;
  // A layout effect, so that a clock that was left running is paused before it is painted.
  useLayoutEffect(() => {
    if (startedAt === undefined) return undefined;
    let beatAt = 0;
    function check(): void {
      if (document.hidden) return;
      checkClock(session);
      if (Math.abs(Date.now() - beatAt) < HEARTBEAT_MS) return;
      beatAt = Date.now();
      writeHeartbeat(session);
    }
    check();
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, [session, startedAt, view.matchNumber]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let isShown = !document.hidden;
    function pause(): void {
      if (isShown && session.view.commands.includes('pause')) {
        checkClock(session);
        writeHeartbeat(session);
        session.send({ type: 'pause' });
      }
      isShown = false;
    }
    function followVisibility(): void {
      if (document.hidden) pause();
      else isShown = true;
    }
    document.addEventListener('visibilitychange', followVisibility, { signal });
    addEventListener('pageshow', followVisibility, { signal });
    addEventListener('pagehide', pause, { signal });
    return () => {
      listening.abort();
      pause();
    };
  }, [session]);
}

function heartbeatKey({ match }: LocalSession): string {
  return `clock:${match.game.id}`;
}

/** Notes that the running clock is on show now. After a crash, that tells the next page how much time was used. */
function writeHeartbeat(session: LocalSession): void {
  const { clockStartedAt } = session;
  if (clockStartedAt !== undefined) writeStored(heartbeatKey(session), `${clockStartedAt} ${Date.now()}`);
}

function checkClock(session: LocalSession): void {
  const stored = readStored(heartbeatKey(session));
  const [startedAt, seenAt] = ((stored.ok && stored.value) || '').split(' ').map(Number);
  session.checkClock(startedAt === session.clockStartedAt && Number.isFinite(seenAt) ? seenAt : undefined);
}
