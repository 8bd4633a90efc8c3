import { withoutControls } from '../../core/pgn-writer.ts';
import type { PgnGame } from '../../games/chess/pgn/game.ts';
import type { PgnSettings } from '../../games/chess/pgn/reader.ts';
import { type PgnWriteSettings, writePgn } from '../../games/chess/pgn/writer.ts';
import { Output } from '../terminal/output.ts';
import { readGames } from './files.ts';

/**
 * `twoply pgn format`: writes each game as clean PGN. A game with an error is copied instead, apart from its control
 * characters, so that someone can still correct it. If it was too large to keep in memory, only its tags are written.
 */
export async function format(
  files: readonly string[],
  settings: PgnSettings,
  writeSettings: PgnWriteSettings,
): Promise<void> {
  const output = new Output();
  for await (const { game } of readGames(files, { settings, streamsOutput: true, describeHandling })) {
    // The reader keeps a game's text only if the game has an error.
    const { source: invalidText } = game;
    await output.write(
      invalidText === undefined ? `${writePgn(game, writeSettings)}\n` : `${withoutControls(invalidText)}\n\n`,
    );
  }
  await output.flush();
}

/** The end of the error message for an invalid game. One that was too large to keep has no `source`. */
function describeHandling({ source }: PgnGame): string {
  return source === undefined ? 'Only its tags are written.' : 'It is copied as it is.';
}
