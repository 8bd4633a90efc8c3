// The analyses that this browser has saved. Each has a key of its own in localStorage.

import type { Opened } from '../../analysis/analysis.ts';
import { openSavedAnalysis, parseSavedAnalysis, type SavedAnalysis } from '../../analysis/saved-analysis.ts';
import type { Game } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import { readStored, storedKeys, writeStored } from '../device/storage.ts';

export interface StoredAnalysis {
  readonly id: string;
  readonly text: string;
  readonly saved: Result<SavedAnalysis>;
}

function keyOf(game: Game, id: string): string {
  return `analysis:${game.id}:${id}`;
}

export function newAnalysisId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export function readAnalysisText(game: Game, id: string): string | null {
  const stored = readStored(keyOf(game, id));
  return stored.ok ? stored.value : null;
}

/** `null` deletes it. */
export function writeAnalysisText(game: Game, id: string, text: string | null): Result<void> {
  return writeStored(keyOf(game, id), text);
}

/** The latest first. One that cannot be read is listed too, so that it can be downloaded. */
export function listAnalyses(game: Game): StoredAnalysis[] {
  const prefix = keyOf(game, '');
  const timeOf = ({ saved }: StoredAnalysis): number => (saved.ok ? saved.value.at : 0);
  return storedKeys(prefix)
    .map((key) => {
      const id = key.slice(prefix.length);
      const text = readAnalysisText(game, id) ?? '';
      return { id, text, saved: parseSavedAnalysis(text) };
    })
    .sort((a, b) => timeOf(b) - timeOf(a));
}

export function openStoredAnalysis(game: Game, { saved }: StoredAnalysis): Result<Opened> {
  return saved.ok ? openSavedAnalysis(game, saved.value) : saved;
}
