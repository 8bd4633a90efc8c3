import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { plainText } from '../../core/text.ts';
import type { PgnError, PgnGame } from '../../games/chess/pgn/game.ts';
import { type PgnSettings, type PgnWarning, readPgn, warningsOf } from '../../games/chess/pgn/reader.ts';
import { INVALID_INPUT } from '../exit.ts';
import { errorCode, explainError } from '../system-error.ts';
import { printError } from '../terminal/print.ts';
import { Progress } from '../terminal/progress.ts';

interface FoundGame {
  readonly game: PgnGame;
  readonly file: string;
}

interface ReadSettings {
  readonly settings: PgnSettings;
  /** Whether the command prints as it goes. If that is to a terminal, no progress line is needed. */
  readonly streamsOutput: boolean;
  /** Says what the command does with a bad game. The sentence is added to that game's error. */
  readonly describeHandling?: (game: PgnGame) => string;
}

/** The games of some files, in order. Errors and warnings go to standard error, and an error gives status 1. */
export async function* readGames(
  files: readonly string[],
  { settings, streamsOutput, describeHandling }: ReadSettings,
): AsyncGenerator<FoundGame> {
  const progress = new Progress();
  const report = (message: string): void => {
    progress.clear();
    printError(message);
  };
  const reportError = (message: string): void => {
    report(message);
    process.exitCode = INVALID_INPUT;
  };

  for (const file of files) {
    let count = 0;
    try {
      const { stream, describeProgress } = open(file);
      for await (const game of readPgn(stream, settings)) {
        count++;
        if (game.error)
          reportError(`${describeError(file, count, game.error)} ${describeHandling?.(game) ?? ''}`.trimEnd());
        for (const warning of warningsOf(game)) report(describeWarning(file, count, warning));
        if (!(streamsOutput && process.stdout.isTTY))
          progress.update(
            () => `${describeProgress()}${count.toLocaleString('en')} games of ${plainText(basename(file))}`,
          );
        yield { game, file };
      }
      if (count === 0) reportError(`${file}: It holds no game.`);
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      reportError(`${file}: It cannot be read: ${explainError(error)}.`);
    }
  }
  progress.clear();
}

function open(file: string): { stream: AsyncIterable<Uint8Array>; describeProgress: () => string } {
  if (file === '-') return { stream: process.stdin, describeProgress: () => '' };
  const { size } = statSync(file);
  const stream = createReadStream(file, { highWaterMark: 2 ** 18 });
  return { stream, describeProgress: () => (size > 0 ? `${Math.floor((100 * stream.bytesRead) / size)}%, ` : '') };
}

function describeError(file: string, number: number, { line, column, message }: PgnError): string {
  return `${file}:${line}:${column}: Game ${number}: ${message}`;
}

function describeWarning(file: string, number: number, { message, setting }: PgnWarning): string {
  return `${file}: Game ${number}: Warning: ${message}${setting ? ` Choose with --${setting}.` : ''}`;
}
