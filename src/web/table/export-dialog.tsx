import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Exported, Transcript } from '../../core/exchange.ts';
import type { Game } from '../../core/game.ts';
import { Button } from '../components/button.tsx';
import { copyField } from '../components/clipboard.ts';
import { CloseFooter, Dialog } from '../components/dialog.tsx';
import { rootOf } from '../components/root.ts';
import { download } from '../device/download.ts';
import { t, translate } from '../translate.ts';

interface ExportProps {
  readonly game: Game;
  readonly transcript: Transcript;
  readonly ply: number;
  /** The URL at which the server offers the match as a saved game, for `twoply play --save`. */
  readonly savedGameLink?: string;
  /** An imported game's own text, which has its comments and variations. It takes the place of that format's. */
  readonly original?: Exported | undefined;
  readonly onClose: () => void;
}

export function ExportDialog({ game, transcript, ply, savedGameLink, original, onClose }: ExportProps): VNode {
  const texts = (game.exchange?.write(transcript, ply) ?? []).map((written) =>
    original?.format === written.format ? { ...written, text: original.text } : written,
  );
  return <TextsDialog fileName={game.id} texts={texts} savedGameLink={savedGameLink} onClose={onClose} />;
}

interface TextsProps extends Pick<ExportProps, 'savedGameLink' | 'onClose'> {
  /** Without an extension. */
  readonly fileName: string;
  readonly texts: readonly Exported[];
}

/** Offers each text to be copied or saved. */
export function TextsDialog({ fileName, texts, savedGameLink, onClose }: TextsProps): VNode {
  const [copyStatus, setCopyStatus] = useState('');
  const fields = useRef<HTMLDivElement>(null);

  async function copy(format: string): Promise<void> {
    const isCopied = await copyField(rootOf(fields.current).getElementById(`export-${format}`) as HTMLTextAreaElement);
    setCopyStatus(t(isCopied ? 'web.format-copied' : 'web.format-selected', { format }));
  }

  return (
    <Dialog heading={t('web.export')} onClose={onClose}>
      <div ref={fields} class="setup">
        {texts.map(({ format, text, extension = format.toLowerCase() }) => (
          <div key={format} class="field">
            <label for={`export-${format}`}>{capitalise(translate(format))}</label>
            <textarea id={`export-${format}`} readOnly rows={text.includes('\n') ? 7 : 2} value={text} />
            <div class="buttons">
              <Button onClick={() => void copy(format)}>{t('web.copy-format', { format })}</Button>
              <Button onClick={() => download(`${fileName}.${extension}`, text)}>
                {t('web.save-format', { format })}
              </Button>
            </div>
          </div>
        ))}
        {savedGameLink && (
          <a href={savedGameLink} download>
            {t('web.save-json')}
          </a>
        )}
        <p class="quiet" aria-live="polite">
          {copyStatus}
        </p>
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}

function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
