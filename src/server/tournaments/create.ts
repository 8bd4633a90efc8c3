// Makes the writes that create a tournament, and those that create one of its rounds.
import type { Game } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { BySeat } from '../../core/seat.ts';
import { tournamentMessage } from '../../i18n/en/tournament.ts';
import { Match } from '../../match/match.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../match/names.ts';
import type { CreateTournamentRequest } from '../../protocol/tournament-requests.ts';
import type { CreatedTournament } from '../../protocol/tournament-views.ts';
import type { Pairing, PlayerId } from '../../tournament/board.ts';
import type { TournamentHeader, TournamentPayload } from '../../tournament/events.ts';
import { cleanEntrants } from '../../tournament/organiser.ts';
import { roundRobinLength } from '../../tournament/round-robin.ts';
import { createMatch } from '../matches/create-match.ts';
import { hashOf, randomId } from '../matches/credentials.ts';
import type { Append, TournamentWrite } from '../store/writes.ts';
import { hashOfCode } from './join-code.ts';
import { makeTournamentEntry, type StoredTournament } from './stored-tournament.ts';

export function createTournament(
  game: Game,
  request: CreateTournamentRequest,
  { id, code, token }: CreatedTournament,
): Result<TournamentWrite> {
  const { format, players, clock = null, rounds = null } = request;
  const title = cleanName(request.title);
  if (!title.ok) return fail('bad-name', tournamentMessage('tournament.long-title', { max: MAX_NAME_LENGTH }));
  if (title.value === '') return fail('bad-name', tournamentMessage('tournament.blank-title'));
  const names = cleanEntrants(players);
  if (!names.ok) return names;
  // The cast is safe because creating a match checks the options against the game's declarations.
  const options = (request.options ?? {}) as OptionValues;
  const trial = Match.create(game, { options });
  if (!trial.ok) return trial;
  if (trial.value.status.kind === 'over') return fail('bad-options', tournamentMessage('tournament.over-at-start'));

  const header: TournamentHeader = { title: title.value, game: game.id, options, clock, format };
  // A round robin may be cut short, but more rounds would only make people meet twice.
  const isFullLength = format === 'round-robin' && rounds !== null && rounds >= roundRobinLength(players.length);
  const payloads: TournamentPayload[] = [
    { type: 'players', names: names.value },
    { type: 'plan', rounds: isFullLength ? null : rounds },
  ];
  const data = makeTournamentEntry(payloads, { organiser: hashOf(token) });
  return ok({ kind: 'create', tournament: id, header: JSON.stringify(header), codeHash: hashOfCode(code), data });
}

/** The event that starts the next round, and the first entry of each of its matches. They must be stored together. */
export function createRound(
  game: Game,
  { id, tournament }: StoredTournament,
  pairings: readonly Pairing[],
): Result<{ readonly payload: TournamentPayload; readonly matches: readonly Append[] }> {
  const { header, rounds, housePlayer, computerLevel } = tournament;
  const levelOf = (player: PlayerId): string | null => (player === housePlayer ? computerLevel : null);
  const boards = pairings.map((players) => ({ players, match: players[1] === null ? null : randomId() }));
  const matches: Append[] = [];
  for (const [index, { players, match }] of boards.entries()) {
    if (match === null) continue;
    const [first, second] = players as BySeat<PlayerId>;
    const created = createMatch({
      id: match,
      game,
      options: header.options,
      control: header.clock,
      names: [tournament.nameOf(first), tournament.nameOf(second)],
      computers: [levelOf(first), levelOf(second)],
      tokenHashes: [null, null],
      tournament: { id, round: rounds.length + 1, board: index + 1 },
    });
    if (!created.ok) return created;
    matches.push(created.value);
  }
  return ok({ payload: { type: 'round', boards }, matches });
}
