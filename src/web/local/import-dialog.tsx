import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText, decodeWithWarnings } from '../../core/decoding.ts';
import { CODE_PAGES } from '../../core/encoding-detection.ts';
import type { Exchange, Imported } from '../../core/exchange.ts';
import { messageOf } from '../../core/result.ts';
import { libraryMessage } from '../../i18n/en/library.ts';
import type { Message } from '../../i18n/message.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { joinSentences } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import type { LocalPageModel } from './local-page-model.ts';

/** The limit for what the page reads itself: a list of positions, or any file at an embedded table. */
const MAX_FILE_BYTES = 10_000_000;
/** A PGN or PDN text that is longer than this goes to the library's worker. It is some dozens of games. */
const MAX_BYTES_IN_PAGE = 40_000;
/** A tag pair, or the number of a first move. */
const STARTS_GAME = /\[\w+\s+"|(?:^|\s)1\.\s*\w/;
/** A tag, a comment, a variation or a glyph: what a match cannot hold, and only the library keeps. */
const ANNOTATION = /[[{($!?;]/;

/** It is stored with the games, so it stays in English. The list of games translates it. */
const PASTED_FILE_NAME = libraryMessage('import.pasted').text;

/** An embedded table has no library, and its build leaves this module out. */
const loadLibrary = import.meta.env.MODE === 'table' ? undefined : () => import('../library/import/from-table.tsx');

interface ImportProps {
  readonly model: LocalPageModel;
  readonly exchange: Exchange;
  readonly onClose: () => void;
}

/** The text that was read, and the name of its file. */
interface Source {
  readonly text: string;
  readonly name: string;
}

/** A file whose encoding is uncertain. It is kept, so that it can be read again in another. */
interface DoubtfulFile {
  readonly bytes: Uint8Array;
  readonly warning: Message | undefined;
}

/** Why the chosen game cannot be loaded, or else what may have been misread in it. */
function describeProblems(chosen: Imported | undefined, doubtful: DoubtfulFile | undefined): string {
  if (chosen?.transcript.ok === false) return translate(messageOf(chosen.transcript.error));
  const warnings = [doubtful?.warning, ...(chosen?.warnings ?? [chosen?.warning])];
  return joinSentences(...warnings.map((warning) => warning && translate(warning)));
}

export function ImportDialog({ model, exchange, onClose }: ImportProps): VNode {
  const [found, setFound] = useState<readonly Imported[]>([]);
  const [index, setIndex] = useState(0);
  const [problem, setProblem] = useState<string>();
  const [doubtful, setDoubtful] = useState<DoubtfulFile>();
  const [source, setSource] = useState<Source>({ text: '', name: '' });
  const [largeImport, setLargeImport] = useState<VNode>();
  const chosen = found[index];
  const message = problem ?? describeProblems(chosen, doubtful);
  const { formats } = exchange;
  const bringsPlayers = chosen?.transcript.ok === true && chosen.transcript.value.names?.some((name) => name !== '');

  const notation = (['PGN', 'PDN'] as const).find((each) => loadLibrary && formats.includes(each));

  async function importInWorker(file: File): Promise<void> {
    const library = await loadLibrary?.().catch(() => undefined);
    if (library) setLargeImport(<library.LargeImport request={{ file, notation }} onClose={onClose} />);
    else setProblem(t('import.not-loaded'));
  }

  function paste(text: string): void {
    const isLarge = notation && text.length > MAX_BYTES_IN_PAGE && STARTS_GAME.test(text.slice(0, MAX_BYTES_IN_PAGE));
    if (isLarge) void importInWorker(new File([text], PASTED_FILE_NAME));
    else read(text, PASTED_FILE_NAME);
  }

  /** Adds all the games of the text to the library, with what the table's match leaves out. */
  async function keepText({ text, name }: Source): Promise<void> {
    if (!notation || !STARTS_GAME.test(text) || (found.length === 1 && !ANNOTATION.test(text))) return;
    const { record } = model.session.match;
    const library = await loadLibrary?.().catch(() => undefined);
    const request = { file: new File([text], name), notation };
    const failure = library
      ? await library.keepLoadedText(request, index, record)
      : libraryMessage('import.not-loaded');
    if (failure)
      model.storage.notice.value ??= { message: libraryMessage('import.text-not-kept', { problem: failure }) };
  }

  function read(text: string, name: string): void {
    setSource({ text, name });
    setFound(exchange.read(text, model.session.view.options));
    setIndex(0);
    setProblem(undefined);
    setDoubtful(undefined);
  }

  function decode(bytes: Uint8Array, name: string, encoding?: string): void {
    const { text, messages } = decodeWithWarnings(bytes, encoding);
    read(text, name);
    if (messages.length > 0 || encoding) setDoubtful({ bytes, warning: messages[0] });
  }

  async function readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    setFound([]);
    setDoubtful(undefined);
    if (notation && file.size > MAX_BYTES_IN_PAGE) {
      const start = await file
        .slice(0, MAX_BYTES_IN_PAGE)
        .arrayBuffer()
        .catch(() => undefined);
      if (start && STARTS_GAME.test(decodeText(new Uint8Array(start)))) return importInWorker(file);
    }
    if (file.size > MAX_FILE_BYTES) return setProblem(t('import.too-large', { megabytes: MAX_FILE_BYTES / 1e6 }));
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (bytes) decode(new Uint8Array(bytes), file.name);
    else setProblem(t('import.unreadable'));
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const transcript = chosen?.transcript;
    if (!transcript) setProblem(t('import.empty', { formats }));
    if (!transcript?.ok) return;
    const imported = model.session.import(transcript.value);
    setProblem(imported.ok ? undefined : translate(messageOf(imported.error)));
    if (!imported.ok) return;
    model.goTo('playing');
    void keepText(source);
    onClose();
  }

  if (largeImport) {
    return (
      <Dialog key="large" heading={t('import.heading')} onClose={onClose}>
        {largeImport}
      </Dialog>
    );
  }
  return (
    <Dialog heading={t('import.heading')} onClose={onClose}>
      <form class="setup" onSubmit={onSubmit}>
        <label class="field">
          <span>{t('import.paste', { formats })}</span>
          <textarea rows={6} dir="ltr" spellcheck={false} onInput={({ currentTarget }) => paste(currentTarget.value)} />
        </label>
        <label class="field">
          <span>{t('import.open-file')}</span>
          <input type="file" onChange={({ currentTarget }) => void readFile(currentTarget.files?.[0])} />
        </label>
        {doubtful && (
          <label class="field">
            <span>{t('import.encoding')}</span>
            <select
              onChange={({ currentTarget }) => decode(doubtful.bytes, source.name, currentTarget.value || undefined)}
            >
              <option value="">{t('import.detect')}</option>
              {CODE_PAGES.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        )}
        {found.length > 1 && (
          <label class="field">
            <span>{t('import.which-game', { count: found.length })}</span>
            <select value={index} onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}>
              {found.map(({ title, titleMessage }, each) => (
                <option key={each} value={each}>
                  {`${each + 1}. ${titleMessage ? translate(titleMessage) : title}`}
                </option>
              ))}
            </select>
          </label>
        )}
        <div role="alert">{message && <p class="problem">{message}</p>}</div>
        <p class="quiet">
          {joinSentences(
            t(loadLibrary ? 'import.takes-table' : 'import.replaces'),
            bringsPlayers ? t('import.own-players') : undefined,
          )}
        </p>
        <div class="buttons">
          <Button primary submits>
            {t('import.load')}
          </Button>
          <Button onClick={onClose}>{t('web.cancel')}</Button>
        </div>
      </form>
    </Dialog>
  );
}
