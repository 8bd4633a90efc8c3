// Writes games to a file: the whole library for importing again, or some games in their notation.
import { ok, type Result } from '../../core/result.ts';
import { PREVIEWS } from '../home/previews.ts';
import { readCredentials } from '../online/credentials.ts';
import { inBatches } from './database.ts';
import { EXPORT_FORMAT, EXPORT_VERSION, type ExportedGame } from './import/messages.ts';
import { writeInNotation } from './open-game.ts';
import { readGames } from './read-games.ts';
import type { Entry, Notation, StoredGame } from './stored-game.ts';

/** The notation in which a game can join others in one file, if it has one. */
export function notationOf(entry: Entry): Notation | undefined {
  if (entry.kind === 'imported') return entry.notation;
  if (entry.kind === 'damaged') return undefined;
  if (entry.game === 'checkers') return 'PDN';
  return PREVIEWS.find(({ id }) => id === entry.game)?.scene.theme === 'chess' ? 'PGN' : undefined;
}

export function holdsSeat(entry: Entry): boolean {
  return entry.kind === 'online' && readCredentials(entry.matchId).token !== undefined;
}

export interface WrittenFile {
  readonly file: Blob;
  readonly count: number;
}

export function writeLibraryFile(entries: readonly Entry[]): Promise<Result<WrittenFile>> {
  function write(game: StoredGame): string {
    if (game.kind !== 'online') return JSON.stringify(game);
    const { token, invite } = readCredentials(game.matchId);
    return JSON.stringify({ ...game, token, invite } satisfies ExportedGame);
  }
  const start = `{"format":"${EXPORT_FORMAT}","version":${EXPORT_VERSION},"games":[\n`;
  return writeFile(entries, write, { start, between: ',\n', end: '\n]}\n' });
}

/** The games of an imported file come in that file's order, after those that were played here. */
export function writeNotationFile(entries: readonly Entry[], notation: Notation): Promise<Result<WrittenFile>> {
  const fileOf = (entry: Entry): string => (entry.kind === 'imported' ? entry.file : '');
  const placeOf = (entry: Entry): number => (entry.kind === 'imported' ? entry.number : entry.at);
  const ordered = entries.toSorted(
    (first, second) => fileOf(first).localeCompare(fileOf(second)) || placeOf(first) - placeOf(second),
  );
  async function write(game: StoredGame): Promise<string | undefined> {
    // A replay takes some milliseconds, so each has a task of its own.
    if (game.kind !== 'imported') await new Promise((resolve) => setTimeout(resolve));
    const written = await writeInNotation(game, notation);
    return written.ok ? written.value?.text.trimEnd() : undefined;
  }
  return writeFile(ordered, write, { start: '', between: '\n\n', end: '\n' });
}

async function writeFile(
  entries: readonly Entry[],
  write: (game: StoredGame) => string | Promise<string | undefined>,
  { start, between, end }: Readonly<Record<'start' | 'between' | 'end', string>>,
): Promise<Result<WrittenFile>> {
  const parts: Blob[] = [];
  let count = 0;
  for (const batch of inBatches(entries)) {
    const games = await readGames(batch.map(({ id }) => id));
    if (!games.ok) return games;
    const texts: string[] = [];
    for (const game of games.value) {
      const text = await write(game);
      if (text !== undefined) texts.push(count++ === 0 ? text : between + text);
    }
    parts.push(new Blob([texts.join('')]));
  }
  return ok({ file: new Blob([start, ...parts, end]), count });
}
