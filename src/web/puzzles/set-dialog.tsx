import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { DIFFICULTIES, type Difficulty, MAX_SET_SIZE, type PuzzleSet } from '../../puzzles/selection.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { SelectField } from '../components/fields.tsx';
import { ShareLink } from '../online/share.tsx';
import { pageLink } from '../site.ts';
import { t } from '../translate.ts';
import { DEFAULT_SET_SIZE, setQuery } from './sequence.ts';

const SIZES = [5, DEFAULT_SET_SIZE, 20, MAX_SET_SIZE];
/** Short enough to read out to a class. */
const SEEDS = 1_000_000;

/** Makes the link that gives everyone the same puzzles. */
export function SetDialog({ game, onClose }: { readonly game: Game; onClose(): void }): VNode {
  const [set, setSet] = useState<PuzzleSet>(() => ({
    seed: Math.floor(Math.random() * SEEDS),
    difficulty: 'mixed',
    count: DEFAULT_SET_SIZE,
  }));
  const path = `${pageLink('puzzles', game.id)}?${setQuery(set)}`;
  return (
    <Dialog heading={t('puzzles.set-heading')} onClose={onClose}>
      <div class="setup">
        <div class="pair">
          <SelectField
            label={t('puzzles.difficulty')}
            value={set.difficulty}
            onChange={(chosen) => setSet({ ...set, difficulty: chosen as Difficulty })}
            choices={DIFFICULTIES.map((each) => [each, t(`puzzles.difficulty-${each}`)])}
          />
          <SelectField
            label={t('puzzles.set-size')}
            value={String(set.count)}
            onChange={(chosen) => setSet({ ...set, count: Number(chosen) })}
            choices={SIZES.map((size) => [String(size), String(size)])}
          />
        </div>
        <ShareLink label={t('puzzles.set-link')} path={path} help={t('puzzles.set-link-help')} />
        <div class="buttons">
          <a class="button primary" href={path}>
            {t('puzzles.open-set')}
          </a>
          <Button onClick={onClose}>{t('web.close')}</Button>
        </div>
      </div>
    </Dialog>
  );
}
