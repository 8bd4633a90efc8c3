import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Transcript } from '../../core/exchange.ts';
import type { Game } from '../../core/game.ts';
import { Button } from '../chrome/button.tsx';
import { copyField } from '../chrome/clipboard.ts';
import { CloseFooter, Dialog } from '../chrome/dialog.tsx';
import { rootOf } from '../chrome/root.ts';
import { download } from '../device/download.ts';

interface ExportProps {
  readonly game: Game;
  readonly transcript: Transcript;
  readonly ply: number;
  readonly onClose: () => void;
}

export function ExportDialog({ game, transcript, ply, onClose }: ExportProps): VNode {
  const [news, setNews] = useState('');
  const fields = useRef<HTMLDivElement>(null);

  async function copy(format: string): Promise<void> {
    const isCopied = await copyField(rootOf(fields.current).getElementById(`export-${format}`) as HTMLTextAreaElement);
    setNews(isCopied ? `The ${format} is copied.` : `The ${format} is selected: copy it yourself.`);
  }

  return (
    <Dialog heading="Export" onClose={onClose}>
      <div ref={fields} class="setup">
        {game.exchange?.write(transcript, ply).map(({ format, text }) => {
          return (
            <div key={format} class="field">
              <label for={`export-${format}`}>{format}</label>
              <textarea id={`export-${format}`} readOnly rows={text.includes('\n') ? 7 : 2} value={text} />
              <div class="buttons">
                <Button onClick={() => void copy(format)}>Copy {format}</Button>
                <Button onClick={() => download(`${game.id}.${format.toLowerCase()}`, text)}>Save {format}</Button>
              </div>
            </div>
          );
        })}
        <p class="quiet" aria-live="polite">
          {news}
        </p>
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}
