import type { VNode } from 'preact';
import { isLoopback } from '../../../protocol/site.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { QrCode, sharedAddress } from '../../online/share.tsx';
import { joinLink } from '../../site.ts';
import { t } from '../../translate.ts';
import { describeAttendance, say } from '../text.ts';

/** The address and the code, large enough to read from the back of a room. */
export function JoinCode({ code, tournament }: { readonly code: string; readonly tournament: Tournament }): VNode {
  const { host, hostname, pathname } = sharedAddress(joinLink());
  const half = code.length / 2;
  return (
    <div class="join-code">
      <QrCode text={sharedAddress(joinLink(code)).href} label={say('organiser.join-qr')} />
      <div>
        <p class="quiet">{say('organiser.go-to')}</p>
        <p class="address" dir="ltr" translate={false}>
          {host + pathname}
        </p>
        <p class="quiet">{say('organiser.enter-code')}</p>
        <p class="code" dir="ltr" translate={false}>{`${code.slice(0, half)} ${code.slice(half)}`}</p>
        <p>{describeAttendance(tournament)}</p>
        {tournament.isLocked && <p class="problem">{say('roster.lock-help')}</p>}
        {isLoopback(hostname) && <small>{t('web.link-is-local')}</small>}
      </div>
    </div>
  );
}
