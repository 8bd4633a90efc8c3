import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { isLoopback } from '../../protocol/site.ts';
import { Button } from '../components/button.tsx';
import { copyField } from '../components/clipboard.ts';
import { SERVER } from '../site.ts';
import { t } from '../translate.ts';

/** In characters. The code of a longer link has dots that are too small for a camera. */
const MAX_QR_LENGTH = 600;

interface ShareLinkProps {
  readonly label: string;
  readonly path: string;
  readonly help: string;
  /** For a card over the board: the code is smaller, and only a screen reader gets the label. */
  readonly isCompact?: boolean;
}

/** A link to send to someone, as text and as a QR code. */
export function ShareLink({ label, path, help, isCompact }: ShareLinkProps): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copyStatus, setCopyStatus] = useState<'copied' | 'selected'>();
  const url = sharedAddress(path);
  const copy = async (): Promise<void> =>
    setCopyStatus(field.current && (await copyField(field.current)) ? 'copied' : 'selected');
  return (
    <div class="share" data-compact={isCompact || undefined}>
      <label for={id} class={isCompact ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <div class="share-link">
        <input
          ref={field}
          id={id}
          type="text"
          readOnly
          value={url.href}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button onClick={() => void copy()}>{t('web.copy')}</Button>
      </div>
      {url.href.length <= MAX_QR_LENGTH && <QrCode text={url.href} label={t('web.qr-code', { label })} />}
      <small>
        {help} {isLoopback(url.hostname) && t('web.link-is-local')}{' '}
        <b aria-live="polite">{copyStatus && t(`web.link-${copyStatus}`)}</b>
      </small>
    </div>
  );
}

/** The address by which another device reaches a page of this site. */
export function sharedAddress(path: string): URL {
  return new URL(path, SERVER?.sharedUrl || location.href);
}

export function QrCode({ text, label }: { readonly text: string; readonly label: string }): VNode {
  const { data, size } = encode(text, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={dots.join('')} />
    </svg>
  );
}
