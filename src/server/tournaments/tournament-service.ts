import { isLevel, LEVEL_CHOICES } from '../../bots/levels.ts';
import { type Failure, fail, ok, type Result } from '../../core/result.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { tournamentMessage } from '../../i18n/en/tournament.ts';
import type { Repeatable } from '../../protocol/requests.ts';
import type {
  CreateTournamentRequest,
  JoinTournamentRequest,
  PairingsRequest,
  ResultRequest,
  RoundRequest,
  TokenRequest,
  TournamentActionRequest,
} from '../../protocol/tournament-requests.ts';
import type { CreatedTournament, ProposedRound, TournamentView } from '../../protocol/tournament-views.ts';
import type { Pairing, PlayerId } from '../../tournament/board.ts';
import type { TournamentPayload } from '../../tournament/events.ts';
import { findPerson, judgeAction, judgeResult, whyBadPairings, whyNoNextRound } from '../../tournament/organiser.ts';
import { nextPairingTask } from '../../tournament/pair-round.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { findServedGame } from '../games/collection.ts';
import { deriveCredentials, hashOf } from '../matches/credentials.ts';
import { KEY_USED, type MatchService } from '../matches/match-service.ts';
import { UNAVAILABLE } from '../matches/room.ts';
import type { Rooms } from '../matches/rooms.ts';
import { createRound, createTournament } from './create.ts';
import { exportTournament, type TournamentFile } from './export.ts';
import { hashOfCode, joinCodeOf } from './join-code.ts';
import { Pairer } from './pairer.ts';
import { orUnavailable, readTournament } from './read.ts';
import type { StoredTournament } from './stored-tournament.ts';
import { type Decide, type Decision, TournamentWriter } from './tournament-writer.ts';
import { BAD_TOKEN, roleOf, tournamentViewOf } from './views.ts';

type Token = string | undefined;

const NOTHING_TO_STORE: Result<Decision> = ok({ payloads: [] });
const BAD_CODE = fail('bad-code', tournamentMessage('tournament.bad-code'));

/** Every operation on tournaments that a request can ask for. */
export class TournamentService {
  private readonly rooms: Rooms;
  private readonly matches: MatchService;
  private readonly writer: TournamentWriter;
  private readonly pairer = new Pairer();

  constructor(rooms: Rooms, matches: MatchService) {
    this.rooms = rooms;
    this.matches = matches;
    this.writer = new TournamentWriter(rooms);
  }

  /** Settles once the changes so far are done. */
  get drained(): Promise<unknown> {
    return this.writer.drained;
  }

  async create(request: CreateTournamentRequest): Promise<Result<CreatedTournament>> {
    const { store, log } = this.rooms;
    const game = findServedGame(this.matches.offered, request.game);
    if (!game.ok) return game;
    const { id, token } = deriveCredentials(store.secret, request);
    const created = { id, code: joinCodeOf(store.secret, id), token };
    const write = createTournament(game.value, request, created);
    const isNew = write.ok ? await this.writer.write([write.value]) : write;
    if (!isNew.ok) return isNew;
    if (isNew.value) log.info({ tournament: id, game: request.game }, 'a tournament was created');
    // If the id is taken, this request is a repeat, and it gets the same answer as the first time.
    return isNew.value || (await readTournament(this.rooms, id)).ok ? ok(created) : UNAVAILABLE;
  }

  async find(code: string): Promise<Result<TournamentView>> {
    const id = await orUnavailable(this.rooms, this.rooms.store.findTournament(hashOfCode(code)));
    if (!id.ok) return id;
    return id.value === undefined ? BAD_CODE : this.view(id.value, undefined);
  }

  async view(id: string, token: Token): Promise<Result<TournamentView>> {
    return this.viewOf(await readTournament(this.rooms, id), token);
  }

  join(id: string, request: JoinTournamentRequest): Promise<Result<{ token: string }>> {
    return this.giveToken(id, 'join', request, ({ tournament }, isRepeat) => {
      if (hashOfCode(request.code) !== hashOfCode(joinCodeOf(this.rooms.store.secret, id))) return BAD_CODE;
      if (isRepeat) return undefined;
      const isTaken = tournament.player(request.player)?.hasJoined;
      if (isTaken) return fail('seat-taken', tournamentMessage('tournament.name-taken'));
      return tournament.isLocked ? fail('locked', tournamentMessage('tournament.locked')) : undefined;
    });
  }

  /** For the organiser: a token with which a player can go on at another device. It revokes their old one. */
  replaceToken(id: string, token: Token, request: TokenRequest): Promise<Result<{ token: string }>> {
    return this.giveToken(id, 'replace', request, (stored) => whyNotOrganiser(stored, token));
  }

  async proposeRound(id: string, token: Token, { byes }: PairingsRequest): Promise<Result<ProposedRound>> {
    const stored = await readTournament(this.rooms, id);
    if (!stored.ok) return stored;
    const { tournament } = stored.value;
    const round = tournament.rounds.length + 1;
    const refusal = whyNotOrganiser(stored.value, token) ?? whyNoNextRound(tournament);
    const pairings = refusal ?? (await this.pair(tournament, byes));
    return pairings.ok ? ok({ round, pairings: pairings.value }) : pairings;
  }

  startRound(id: string, token: Token, request: RoundRequest): Promise<Result<TournamentView>> {
    return this.asOrganiser(id, token, async (stored) => {
      const { tournament } = stored;
      const next = tournament.rounds.length + 1;
      if (request.round < next) return whyNotARepeat(tournament, request) ?? NOTHING_TO_STORE;
      if (request.round > next)
        return fail('wrong-round', tournamentMessage('tournament.not-next-round', { round: next }));
      const game = whyNoNextRound(tournament) ?? findServedGame(this.rooms.games, tournament.header.game);
      if (!game.ok) return game;
      const pairings = request.pairings ? ok(request.pairings) : await this.pair(tournament, request.byes);
      if (!pairings.ok) return pairings;
      const round = whyBadPairings(tournament, pairings.value) ?? createRound(game.value, stored, pairings.value);
      if (!round.ok) return round;
      return ok({ payloads: [round.value.payload], matches: round.value.matches });
    });
  }

  giveResult(id: string, token: Token, request: ResultRequest): Promise<Result<TournamentView>> {
    return this.asOrganiser(
      id,
      token,
      oncePerKey(request, (tournament) => judgeResult(tournament, request)),
    );
  }

  act(id: string, token: Token, request: TournamentActionRequest): Promise<Result<TournamentView>> {
    const judge = (tournament: Tournament): Result<readonly TournamentPayload[]> =>
      this.whyNoComputer(tournament, request) ?? judgeAction(tournament, request, this.rooms.uptime);
    return this.asOrganiser(id, token, async (stored) => {
      // After a crash, a match may not have applied the pause yet. Unless it does so before play resumes, its clock is
      // charged for the whole pause.
      if (request.action === 'resume') await this.writer.refreshMatches(stored.tournament.unfinished);
      return oncePerKey(request, judge)(stored);
    });
  }

  /** Deletes a tournament, with its names and its matches. */
  async delete(id: string, token: Token): Promise<Result<object>> {
    const stored = await readTournament(this.rooms, id);
    if (!stored.ok) return stored;
    const write = { kind: 'delete', tournament: id } as const;
    const isWritten = whyNotOrganiser(stored.value, token) ?? (await this.writer.write([write]));
    if (!isWritten.ok) return isWritten;
    if (!isWritten.value) return UNAVAILABLE;
    this.rooms.log.info({ tournament: id }, 'a tournament was deleted');
    // Each of these finds that the tournament is gone, and disconnects its subscribers.
    this.rooms.tournaments.refresh(id);
    await this.writer.refreshMatches(stored.value.tournament.rounds.at(-1) ?? []);
    return ok({});
  }

  async export(id: string, format: string): Promise<Result<TournamentFile>> {
    const stored = await readTournament(this.rooms, id);
    return stored.ok ? exportTournament(stored.value.tournament, format, this.matches) : stored;
  }

  private async asOrganiser(id: string, token: Token, decide: Decide): Promise<Result<TournamentView>> {
    return this.viewOf(
      await this.writer.change(id, (stored) => whyNotOrganiser(stored, token) ?? decide(stored)),
      token,
    );
  }

  private viewOf(stored: Result<StoredTournament>, token: Token): Result<TournamentView> {
    if (!stored.ok) return stored;
    const role = roleOf(stored.value, token, this.rooms.store.secret);
    return role.ok ? ok(tournamentViewOf(stored.value, role.value)) : role;
  }

  /** With an idempotency key, a repeat derives the same token. It succeeds again, unless that token was revoked. */
  private async giveToken(
    id: string,
    purpose: 'join' | 'replace',
    { player, key }: TokenRequest,
    whyRefused: (stored: StoredTournament, isRepeat: boolean) => Failure | undefined,
  ): Promise<Result<{ token: string }>> {
    const identity = { purpose, id, player, key };
    const { token } = deriveCredentials(this.rooms.store.secret, identity);
    const changed = await this.writer.change(id, (stored) => {
      const isRepeat = stored.holderOf(token) === player;
      const person = whyRefused(stored, isRepeat) ?? findPerson(stored.tournament, player);
      if (!person.ok) return person;
      if (isRepeat) return NOTHING_TO_STORE;
      if (stored.wasEverGiven(token)) return KEY_USED;
      return ok({ payloads: [{ type: 'join', player }], secrets: { token: hashOf(token) } });
    });
    return changed.ok ? ok({ token }) : changed;
  }

  private async pair(tournament: Tournament, byes: readonly PlayerId[] = []): Promise<Result<readonly Pairing[]>> {
    const unknown = byes.map((player) => findPerson(tournament, player)).find((found) => !found.ok);
    return unknown ?? ok(await this.pairer.pair(nextPairingTask(tournament, byes)));
  }

  private whyNoComputer({ header }: Tournament, request: TournamentActionRequest): Failure | undefined {
    if (request.action !== 'computer' || request.level === null) return undefined;
    if (!isLevel(request.level))
      return fail('bad-options', serverMessage('server.no-level', { levels: LEVEL_CHOICES }));
    if (this.rooms.bots.canPlay(header.game)) return undefined;
    return fail('bad-options', serverMessage('server.bot-cannot-play', { game: header.game }));
  }
}

/** Starting a round twice succeeds, unless the pairings differ: that caller must learn that theirs were not used. */
function whyNotARepeat({ rounds }: Tournament, { round, pairings }: RoundRequest): Failure | undefined {
  const started = rounds[round - 1]?.map(({ players }) => players);
  if (!pairings || JSON.stringify(pairings) === JSON.stringify(started)) return undefined;
  return fail('stale', tournamentMessage('tournament.started-otherwise', { round }));
}

function whyNotOrganiser(stored: StoredTournament, token: Token): Failure | undefined {
  const holder = token === undefined ? undefined : stored.holderOf(token);
  if (holder === 'organiser') return undefined;
  return holder === undefined ? BAD_TOKEN : fail('organiser-only', tournamentMessage('tournament.organiser-only'));
}

/** Judges a request, unless its idempotency key shows that it has been stored already. */
function oncePerKey(
  request: Repeatable,
  judge: (tournament: Tournament) => Result<readonly TournamentPayload[]>,
): Decide {
  const secrets =
    request.key === undefined ? {} : { request: hashOf(request.key), asked: hashOf(JSON.stringify(request)) };
  return (stored) => {
    const status = stored.checkKey(secrets);
    if (status !== 'unused') return status === 'repeat' ? NOTHING_TO_STORE : KEY_USED;
    const payloads = judge(stored.tournament);
    return payloads.ok ? ok({ payloads: payloads.value, secrets }) : payloads;
  };
}
