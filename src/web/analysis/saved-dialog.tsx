import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { messageOf } from '../../core/result.ts';
import { IconButton } from '../components/button.tsx';
import { CloseFooter, Dialog } from '../components/dialog.tsx';
import { download } from '../device/download.ts';
import { moveText, numberedMoveText } from '../table/wording.ts';
import { pageLanguage, t, translate, translateName } from '../translate.ts';
import { listAnalyses, openStoredAnalysis, type StoredAnalysis, writeAnalysisText } from './analysis-storage.ts';
import type { DialogProps } from './dialogs.tsx';

const TITLE_MOVES = 6;

/** The game's saved analyses. One that is deleted can be brought back until the dialog closes. */
export function SavedDialog({ model, onClose }: DialogProps): VNode {
  const { game } = model;
  const [entries] = useState(() => listAnalyses(game).map((stored) => ({ stored, title: titleOf(game, stored) })));
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const dates = new Intl.DateTimeFormat(pageLanguage().locale, { dateStyle: 'medium', timeStyle: 'short' });

  function toggleDeleted({ id, text }: StoredAnalysis): void {
    const restores = deleted.includes(id);
    if (!writeAnalysisText(game, id, restores ? text : null).ok) return;
    setDeleted(restores ? deleted.filter((each) => each !== id) : [...deleted, id]);
  }

  function open(stored: StoredAnalysis): void {
    if (!model.openStored(stored)) download(`${game.id}-analysis.json`, stored.text);
    onClose();
  }

  return (
    <Dialog heading={t('board.saved')} onClose={onClose}>
      <div class="setup">
        {entries.length === 0 && <p class="quiet">{t('board.none-saved')}</p>}
        <ul class="saved-analyses">
          {entries.map(({ stored, title }) => {
            const isDeleted = deleted.includes(stored.id);
            return (
              <li key={stored.id}>
                <button
                  type="button"
                  disabled={isDeleted}
                  aria-current={stored.id === model.id || undefined}
                  onClick={() => open(stored)}
                >
                  <bdi>{title}</bdi>
                  <small>{stored.saved.ok ? dates.format(stored.saved.value.at) : t('local.download')}</small>
                </button>
                <IconButton
                  icon={isDeleted ? 'undo' : 'delete'}
                  label={t(isDeleted ? 'board.restore-saved' : 'board.delete-saved', { title })}
                  onClick={() => toggleDeleted(stored)}
                />
              </li>
            );
          })}
        </ul>
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}

/** The players if it has any, and otherwise its first moves. */
function titleOf(game: Game, stored: StoredAnalysis): string {
  const { saved } = stored;
  if (!saved.ok) return translate(messageOf(saved.error));
  const { names, line } = saved.value;
  if (names?.some(Boolean)) return names.map((name) => translateName(name || '?')).join(' – ');
  const moves = line.moves.slice(0, TITLE_MOVES).map((move) => ({ san: move?.san }));
  const opened = openStoredAnalysis(game, {
    ...stored,
    saved: { ok: true, value: { ...saved.value, line: { moves } } },
  });
  const plies = opened.ok ? opened.value.analysis.root.lineEnd.path.flatMap(({ ply }) => ply ?? []) : [];
  return (
    plies
      .map((ply, index) => (index === 0 || ply.seat === 0 ? numberedMoveText(ply) : moveText(ply.label)))
      .join(' ') || t('board.a-position')
  );
}
