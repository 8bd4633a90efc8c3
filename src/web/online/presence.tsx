import type { VNode } from 'preact';
import type { Seat } from '../../core/seat.ts';
import type { RemoteView } from '../../session/remote/remote-session.ts';
import { t } from '../translate.ts';

/** Under a player's name: that the seat is the viewer's own, or else whether its player is connected. */
export function SeatBadge({ view, seat }: { readonly view: RemoteView; readonly seat: Seat }): VNode | null {
  const { present, computers, openSeat, isConnected } = view;
  if (seat === view.seat) return <span class="badge">{t('online.you')}</span>;
  if (computers[seat] !== null || seat === openSeat || !isConnected) return null;
  return (
    <span class="badge presence" data-present={present[seat] || undefined}>
      {t(present[seat] ? 'online.connected' : 'online.away')}
    </span>
  );
}
