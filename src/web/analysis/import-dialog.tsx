import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { openPosition } from '../../analysis/address.ts';
import type { Opened } from '../../analysis/analysis.ts';
import { findGames, formatOf } from '../../analysis/notation.ts';
import { decodeText } from '../../core/decoding.ts';
import { fail, ok, type Problem, type Result } from '../../core/result.ts';
import { libraryMessage } from '../../i18n/en/library.ts';
import { studyMessage } from '../../i18n/en/study.ts';
import { guarded } from '../../match/replay.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Field, ProblemText, SelectField } from '../components/fields.tsx';
import { t, translate } from '../translate.ts';
import type { DialogProps } from './dialogs.tsx';

/** In characters or bytes. A larger text would block the page, and should go through the library's worker. */
const MAX_SIZE = 1_000_000;
const TOO_LARGE = fail('too-large', studyMessage('board.too-large', { megabytes: MAX_SIZE / 1e6 }));

export function ImportDialog({ model, onClose }: DialogProps): VNode {
  const { game } = model;
  const { options, rules } = model.session.value.analysis;
  // A text that names no start begins at the usual one, and not at the position that was last set up.
  const { [rules.editor?.option ?? '']: _, ...current } = options;
  const formats = [...new Set([formatOf(game), ...(game.exchange?.formats ?? [])])];
  const [text, setText] = useState('');
  const [index, setIndex] = useState(0);
  const [problem, setProblem] = useState<Problem>();
  const found = useMemo(() => guarded(() => ok(findGames(game, text, current))), [text]);
  const games = found.ok ? found.value : [];

  function read(given: Result<string>): void {
    setText(given.ok ? given.value : '');
    setIndex(0);
    setProblem(given.ok ? undefined : given.error);
  }

  async function readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_SIZE) return read(TOO_LARGE);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    read(bytes ? ok(decodeText(new Uint8Array(bytes))) : fail('unreadable', libraryMessage('import.unreadable')));
  }

  function openChosen(): Result<Opened> {
    if (text.trim() === '') return fail('no-game', libraryMessage('import.empty', { formats }));
    const asGame = guarded(() => games[index]?.open() ?? fail('no-game', libraryMessage('import.no-game')));
    // A text that is no game may be a position, in a notation that only the rules know.
    const asPosition = asGame.ok || games.length > 1 ? undefined : openPosition(game, current, text);
    return asPosition?.ok ? asPosition : asGame;
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (problem && text === '') return;
    const opened = openChosen();
    const shown = opened.ok
      ? model.open(opened.value, { moves: opened.value.analysis.root.lineEnd.moves, isKept: true })
      : opened;
    if (shown.ok) onClose();
    else setProblem(shown.error);
  }

  return (
    <Dialog heading={t('import.heading')} onClose={onClose}>
      <form class="setup" onSubmit={onSubmit}>
        <Field label={t('import.paste', { formats })}>
          {(control) => (
            <textarea
              {...control}
              rows={6}
              dir="ltr"
              spellcheck={false}
              onInput={({ currentTarget: { value } }) => read(value.length > MAX_SIZE ? TOO_LARGE : ok(value))}
            />
          )}
        </Field>
        <Field label={t('import.open-file')}>
          {(control) => (
            <input {...control} type="file" onChange={({ currentTarget }) => void readFile(currentTarget.files?.[0])} />
          )}
        </Field>
        {games.length > 1 && (
          <SelectField
            label={t('import.which-game', { count: games.length })}
            value={String(index)}
            onChange={(chosen) => setIndex(Number(chosen))}
            choices={games.map(({ title, titleMessage }, each) => [
              String(each),
              `${each + 1}. ${titleMessage ? translate(titleMessage) : title}`,
            ])}
          />
        )}
        <ProblemText problem={problem} />
        <p class="quiet">{t('board.stays-saved')}</p>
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
