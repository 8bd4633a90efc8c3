import { fail, ok, type Result } from '../../core/result.ts';
import { quote, withoutAccents } from '../../core/text.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import type { Match } from '../../match/match.ts';
import { resultOf } from '../../tournament/board.ts';
import { writeCrosstable } from '../../tournament/crosstable.ts';
import { type Termination, terminationOf, writeTournamentGame } from '../../tournament/pgn.ts';
import type { Tournament, TournamentBoard } from '../../tournament/tournament.ts';
import { writeTrf } from '../../tournament/trf.ts';
import type { MatchService } from '../matches/match-service.ts';

export interface TournamentFile {
  /** In ASCII letters and digits, so that it is safe in a header. */
  readonly name: string;
  readonly mediaType: string;
  readonly text: string;
  /** How many matches had to be read for it. */
  readonly matchCount: number;
}

const MEDIA_TYPES = { csv: 'text/csv', pgn: 'text/plain', trf: 'text/plain' } as const;

export async function exportTournament(
  tournament: Tournament,
  wanted: string,
  matches: MatchService,
): Promise<Result<TournamentFile>> {
  const extension = wanted.toLowerCase();
  const words = withoutAccents(tournament.header.title).match(/[a-z\d]+/gi);
  const name = `${words?.join('-') ?? 'tournament'}.${extension}`;
  if (extension === 'csv' || extension === 'trf') {
    const text = extension === 'csv' ? writeCrosstable(tournament) : writeTrf(tournament);
    return ok({ name, mediaType: MEDIA_TYPES[extension], text, matchCount: 0 });
  }
  if (extension !== 'pgn') {
    const formats = Object.keys(MEDIA_TYPES);
    return fail('no-format', serverMessage('server.no-format', { format: quote(wanted), formats }));
  }
  const games = await writeGames(tournament, matches);
  if (!games.ok) return games;
  return ok({ name, mediaType: MEDIA_TYPES.pgn, text: games.value.join('\n'), matchCount: games.value.length });
}

/** The matches are read one at a time, so that play goes on between them. */
async function writeGames(tournament: Tournament, matches: MatchService): Promise<Result<string[]>> {
  const games: string[] = [];
  for (const [roundIndex, boards] of tournament.rounds.entries()) {
    for (const [boardIndex, board] of boards.entries()) {
      const [first, second] = board.players;
      if (board.match === null || second === null) continue;
      const written = await matches.read(board.match, undefined, (match) =>
        writeTournamentGame(match, {
          event: tournament.header.title,
          round: `${roundIndex + 1}.${boardIndex + 1}`,
          names: [tournament.nameOf(first), tournament.nameOf(second)],
          result: board.result,
          termination: terminationAt(board, match),
        }),
      );
      if (!written.ok) return written;
      games.push(written.value);
    }
  }
  return ok(games);
}

function terminationAt({ result, isForfeit, isRuled }: TournamentBoard, { status }: Match): Termination {
  if (isForfeit) return 'abandoned';
  if (result === null || status.kind !== 'over') return 'unterminated';
  const wasEndedByRuling = ['ruling', 'no-show', 'both-absent'].includes(status.code ?? '');
  return isRuled && (wasEndedByRuling || resultOf(status) !== result) ? 'adjudication' : terminationOf(status);
}
