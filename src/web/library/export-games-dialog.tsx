import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf, type Result } from '../../core/result.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { download } from '../device/download.ts';
import { t, translate } from '../translate.ts';
import { countGames } from './describe.ts';
import { holdsSeat, notationOf, type WrittenFile, writeLibraryFile, writeNotationFile } from './export-file.ts';
import type { Entry } from './stored-game.ts';

interface ExportGamesProps {
  readonly all: readonly Entry[];
  /** The games that the search has found. */
  readonly found: readonly Entry[];
  readonly onClose: () => void;
}

export function ExportGamesDialog({ all, found, onClose }: ExportGamesProps): VNode {
  const [status, setStatus] = useState('');
  const [isBusy, setBusy] = useState(false);
  const hasSeats = useMemo(() => all.some(holdsSeat), [all]);
  const byNotation = useMemo(
    () =>
      (['PGN', 'PDN'] as const).map((format) => ({
        format,
        games: found.filter((each) => notationOf(each) === format),
      })),
    [found],
  ).filter(({ games }) => games.length > 0);

  async function save(extension: string, wanted: number, writing: Promise<Result<WrittenFile>>): Promise<void> {
    setBusy(true);
    setStatus(t('library.writing'));
    const written = await writing;
    setBusy(false);
    if (!written.ok) return setStatus(translate(messageOf(written.error)));
    const { file, count } = written.value;
    if (count > 0) download(`twoply-games.${extension}`, file);
    const games = countGames(count);
    setStatus(
      count < wanted
        ? t('library.saved-some', { games, rest: countGames(wanted - count) })
        : t('library.saved', { games }),
    );
  }

  return (
    <Dialog heading={t('web.export')} onClose={onClose}>
      <div class="library-dialog">
        <p>{t('library.export-all-help')}</p>
        {hasSeats && <p class="problem">{t('library.export-has-seats')}</p>}
        <Button primary disabled={isBusy} onClick={() => void save('json', all.length, writeLibraryFile(all))}>
          {t('library.export-all', { games: countGames(all.length) })}
        </Button>
        {byNotation.length > 0 && (
          <p>{t(found.length < all.length ? 'library.export-found-help' : 'library.export-notation-help')}</p>
        )}
        {byNotation.map(({ format, games }) => (
          <Button
            key={format}
            disabled={isBusy}
            onClick={() => void save(format.toLowerCase(), games.length, writeNotationFile(games, format))}
          >
            {t('library.export-notation', { format, games: countGames(games.length) })}
          </Button>
        ))}
        <p class="quiet" role="status">
          {status}
        </p>
        <div class="buttons">
          <Button onClick={onClose}>{t('web.close')}</Button>
        </div>
      </div>
    </Dialog>
  );
}
