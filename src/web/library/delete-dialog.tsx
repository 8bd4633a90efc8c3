import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf, type Problem } from '../../core/result.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { t, translate, withNames } from '../translate.ts';
import { deleteGames } from './delete-games.ts';
import { countGames, describeFile, describePlayers, namesOf } from './describe.ts';
import type { Entry } from './stored-game.ts';

interface DeleteProps {
  /** One game, or all those of an imported file. */
  readonly entries: readonly [Entry, ...Entry[]];
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

export function DeleteDialog({ entries, onDeleted, onClose }: DeleteProps): VNode {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const [first] = entries;
  const isFile = entries.length > 1 && first.kind === 'imported';
  const question = isFile
    ? t('library.confirm-delete-file', { games: countGames(entries.length), file: describeFile(first.file) })
    : t('library.confirm-delete', { title: withNames(describePlayers(first), namesOf(first)) });

  async function confirm(): Promise<void> {
    setBusy(true);
    const deleted = await deleteGames(entries);
    setBusy(false);
    if (deleted.ok) onDeleted();
    else setProblem(deleted.error);
  }

  return (
    <Dialog heading={question} onClose={onClose}>
      <div class="library-dialog">
        <p>{consequence(first)}</p>
        <div role="alert">{problem && <p class="problem">{translate(messageOf(problem))}</p>}</div>
        <div class="buttons">
          <Button disabled={isBusy} onClick={onClose}>
            {t('web.cancel')}
          </Button>
          <Button primary disabled={isBusy} onClick={() => void confirm()}>
            {t(isBusy ? 'library.deleting' : 'library.delete')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function consequence(entry: Entry): string {
  if (entry.kind === 'local' && entry.outcome) return t('library.delete-result');
  const isInPlay = entry.kind === 'online' && entry.status?.kind !== 'over' && !entry.isGone;
  return t(isInPlay ? 'library.delete-seat' : 'library.delete-final');
}
