// Judges what an organiser asks for. Each function gives the events to log, or a refusal, and changes nothing itself.
import { type Failure, fail, ok, type Result } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { coreMessage } from '../i18n/en/core.ts';
import { tournamentMessage } from '../i18n/en/tournament.ts';
import type { BoardResult, Pairing, PlayerId } from './board.ts';
import { type BoardPlace, MAX_PLANNED_ROUNDS, MAX_PLAYERS, type TournamentPayload } from './events.ts';
import { cleanNames } from './names.ts';
import type { Player, Tournament, TournamentBoard } from './tournament.ts';

/** Anything that the organiser does besides starting a round and giving a result. docs/tournament-api.md lists them. */
export type OrganiserAction =
  | { readonly action: 'lock' | 'unlock' | 'pause' | 'resume' }
  | { readonly action: 'add'; readonly name: string }
  | { readonly action: 'withdraw' | 'return' | 'free'; readonly player: PlayerId }
  | { readonly action: 'apart'; readonly players: readonly [PlayerId, PlayerId]; readonly isApart: boolean }
  | { readonly action: 'computer'; readonly level: string | null }
  | { readonly action: 'plan'; readonly rounds: number | null }
  | ({ readonly action: 'time'; readonly seat: Seat; readonly seconds: number } & BoardPlace);

export interface GivenResult extends BoardPlace {
  readonly result: BoardResult;
  /** Set for a no-show. */
  readonly isForfeit?: boolean;
}

/** No events means that things already are as they were asked to be. */
type Judgement = Result<readonly TournamentPayload[]>;

const TOO_MANY_PLAYERS = fail(
  'too-many-players',
  tournamentMessage('tournament.too-many-players', { max: MAX_PLAYERS }),
);
const TOO_FEW_PLAYERS = fail('too-few-players', tournamentMessage('tournament.too-few-players'));
const NO_CHANGE: Judgement = ok([]);

/** The names that a tournament starts with, as they are stored. */
export function cleanEntrants(names: readonly string[]): Result<string[]> {
  if (names.length < 2) return TOO_FEW_PLAYERS;
  return names.length > MAX_PLAYERS ? TOO_MANY_PLAYERS : cleanNames(names);
}

/** `uptime` is the time that the clocks run on. */
export function judgeAction(tournament: Tournament, request: OrganiserAction, uptime: number): Judgement {
  switch (request.action) {
    case 'lock':
    case 'unlock':
      return tournament.isLocked === (request.action === 'lock') ? NO_CHANGE : ok([{ type: request.action }]);
    case 'pause':
      if (!tournament.isRoundUnderWay) return fail('too-late', tournamentMessage('tournament.nothing-to-pause'));
      return tournament.pausedAt === null ? ok([{ type: 'pause', uptime }]) : NO_CHANGE;
    case 'resume':
      return tournament.pausedAt === null ? NO_CHANGE : ok([{ type: 'resume' }]);
    case 'add':
      return addLatecomer(tournament, request.name);
    case 'withdraw':
    case 'return':
    case 'free':
      return changePlayer(tournament, request.action, request.player);
    case 'apart':
      return keepApart(tournament, request.players, request.isApart);
    case 'computer':
      return tournament.computerLevel === request.level ? NO_CHANGE : ok([{ type: 'computer', level: request.level }]);
    case 'plan':
      return planRounds(tournament, request.rounds);
    case 'time':
      return addTime(tournament, request);
  }
}

export function judgeResult(
  tournament: Tournament,
  { round, board, result, isForfeit = false }: GivenResult,
): Judgement {
  const found = findGame(tournament, { round, board });
  if (!found.ok) return found;
  if (result === (isForfeit ? 'draw' : '0-0')) return fail('malformed', tournamentMessage('tournament.bad-forfeit'));
  if (found.value.result === result && (found.value.isForfeit ?? false) === isForfeit) return NO_CHANGE;
  return ok([{ type: 'ruling', round, board, result, ...(isForfeit && { isForfeit }) }]);
}

/** Why the next round cannot be paired yet, or at all. */
export function whyNoNextRound(tournament: Tournament): Failure | undefined {
  const { rounds, active, computerLevel } = tournament;
  const unfinished = tournament.unfinished.length;
  if (unfinished > 0) {
    return fail('not-over', tournamentMessage('tournament.round-unfinished', { round: rounds.length, unfinished }));
  }
  if (tournament.isOver) return fail('too-late', tournamentMessage('tournament.is-over', { rounds: rounds.length }));
  const isEnough = active.length >= (computerLevel === null ? 2 : 1);
  return isEnough ? undefined : TOO_FEW_PLAYERS;
}

/** Why some boards cannot be the next round. They may break the rules of pairing, since the organiser decides. */
export function whyBadPairings(tournament: Tournament, pairings: readonly Pairing[]): Failure | undefined {
  const { active, housePlayer, computerLevel } = tournament;
  const seated = pairings.flat().filter((id) => id !== null);
  const expected = new Set(active);
  const playsComputer = pairings.some((pairing) => pairing[1] !== null && pairing.some((id) => id === housePlayer));
  if (housePlayer !== undefined && computerLevel !== null && playsComputer) expected.add(housePlayer);
  if (seated.length !== expected.size || !seated.every((id) => expected.delete(id))) {
    return fail('stale', tournamentMessage('tournament.pairings-differ'));
  }
  const hasGame = pairings.some(([, second]) => second !== null);
  return hasGame ? undefined : fail('too-few-players', tournamentMessage('tournament.no-games'));
}

export function findPerson(tournament: Tournament, id: PlayerId): Result<Player> {
  const player = tournament.player(id);
  if (player && !player.isComputer) return ok(player);
  return fail('no-player', tournamentMessage('tournament.no-player', { player: id }));
}

function findGame(tournament: Tournament, { round, board }: BoardPlace): Result<TournamentBoard> {
  const found = tournament.boardAt({ round, board });
  if (!found) return fail('no-board', tournamentMessage('tournament.no-board', { round, board }));
  return found.match === null ? fail('no-board', tournamentMessage('tournament.is-bye', { board })) : ok(found);
}

function addLatecomer({ players, people }: Tournament, typed: string): Judgement {
  if (people.length >= MAX_PLAYERS) return TOO_MANY_PLAYERS;
  const taken = players.map(({ name }) => name);
  const names = cleanNames([typed], taken);
  return names.ok ? ok(names.value.map((name) => ({ type: 'latecomer', name }))) : names;
}

function changePlayer(tournament: Tournament, type: 'withdraw' | 'return' | 'free', id: PlayerId): Judgement {
  const player = findPerson(tournament, id);
  if (!player.ok) return player;
  const { hasJoined, isWithdrawn } = player.value;
  const isSoAlready = { withdraw: isWithdrawn, return: !isWithdrawn, free: !hasJoined }[type];
  return isSoAlready ? NO_CHANGE : ok([{ type, player: id }]);
}

function keepApart(tournament: Tournament, players: readonly [PlayerId, PlayerId], isApart: boolean): Judgement {
  for (const id of players) {
    const player = findPerson(tournament, id);
    if (!player.ok) return player;
  }
  if (players[0] === players[1]) return fail('malformed', tournamentMessage('tournament.same-player'));
  const isApartNow = tournament.apart.some((pair) => pair.every((id) => players.includes(id)));
  if (isApartNow === isApart) return NO_CHANGE;
  if (isApart && tournament.apart.length >= MAX_PLAYERS) {
    return fail('too-many-pairs', tournamentMessage('tournament.too-many-apart', { max: MAX_PLAYERS }));
  }
  return ok([{ type: 'apart', players, isApart }]);
}

function planRounds(tournament: Tournament, rounds: number | null): Judgement {
  const started = tournament.rounds.length;
  if (rounds !== null && rounds < started)
    return fail('too-late', tournamentMessage('tournament.started', { started }));
  if (rounds !== null && rounds > MAX_PLANNED_ROUNDS && tournament.header.format === 'swiss') {
    const params = { label: 'rounds', min: Math.max(1, started), max: MAX_PLANNED_ROUNDS, value: rounds };
    return fail('malformed', coreMessage('core.needs-integer', params));
  }
  return rounds === tournament.plannedRounds ? NO_CHANGE : ok([{ type: 'plan', rounds }]);
}

function addTime(tournament: Tournament, request: Extract<OrganiserAction, { action: 'time' }>): Judgement {
  const { round, board, seat, seconds } = request;
  const found = findGame(tournament, request);
  if (!found.ok) return found;
  if (tournament.header.clock === null) return fail('no-clock', tournamentMessage('tournament.no-clock'));
  if (found.value.result !== null) return fail('game-over', tournamentMessage('tournament.has-result', { board }));
  return ok([{ type: 'time', round, board, seat, seconds }]);
}
