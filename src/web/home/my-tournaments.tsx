import type { VNode } from 'preact';
import { tournamentLink } from '../site.ts';
import { ownTournaments } from '../tournament/credentials.ts';
import { t } from '../translate.ts';

/** A tournament that has not been opened for this long is no longer offered on the home page. */
const RECENT_MS = 8 * 24 * 60 * 60 * 1000;

/** The way back for a player or an organiser who has left their tournament's page while it goes on. */
export function MyTournaments(): VNode {
  const links = (['player', 'organiser'] as const).map((role) => {
    const [{ id = '', title = '', name = '', isOver = false, at = 0 } = {}] = ownTournaments(role);
    if (isOver || Date.now() - at > RECENT_MS) return null;
    return (
      <a key={role} class="button primary" href={tournamentLink(id, role === 'player' ? role : undefined)}>
        {role === 'player' ? t('web.go-on-playing', { name, title }) : t('web.go-on-organising', { title })}
      </a>
    );
  });
  return <div class="buttons my-tournaments">{links}</div>;
}
