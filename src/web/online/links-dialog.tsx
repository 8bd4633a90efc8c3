import type { VNode } from 'preact';
import { CloseFooter, Dialog } from '../components/dialog.tsx';
import { matchLink } from '../site.ts';
import { t } from '../translate.ts';
import { readCredentials } from './credentials.ts';
import { ShareLink } from './share.tsx';

interface LinksDialogProps {
  readonly id: string;
  readonly token: string | undefined;
  readonly onClose: () => void;
}

/** The link for spectators, and a player's private one. */
export function LinksDialog({ id, token, onClose }: LinksDialogProps): VNode {
  return (
    <Dialog heading={t('online.links')} onClose={onClose}>
      <div class="setup">
        <ShareLink label={t('online.watch-link')} path={matchLink(id)} help={t('online.watch-link-help')} />
        {token && (
          // Folded away, so that someone who came to scan the spectators' QR code does not scan this one.
          <details>
            <summary>{t('online.other-device')}</summary>
            <PrivateLink id={id} token={token} />
          </details>
        )}
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}

/** The private link alone, for a player who came to save it. */
export function PrivateLinkDialog({ id, token, onClose }: LinksDialogProps & { readonly token: string }): VNode {
  return (
    <Dialog heading={t('online.keep-seat')} onClose={onClose}>
      <div class="setup">
        <PrivateLink id={id} token={token} />
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}

/** The server has only a hash of the invite, so this link carries it, and the host's other device can show it too. */
function PrivateLink({ id, token }: { readonly id: string; readonly token: string }): VNode {
  const { invite } = readCredentials(id);
  return (
    <ShareLink
      label={t('online.private-link')}
      path={matchLink(id, { seat: token, invite })}
      help={t('online.private-link-help')}
    />
  );
}
