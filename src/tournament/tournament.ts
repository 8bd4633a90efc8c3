import { type BySeat, withSeat } from '../core/seat.ts';
import { tournamentMessage } from '../i18n/en/tournament.ts';
import type { Board, BoardResult, PlayerId } from './board.ts';
import {
  type BoardPlace,
  MAX_PLANNED_ROUNDS,
  type Ruling,
  type TournamentEvent,
  type TournamentHeader,
} from './events.ts';
import { uniqueNames } from './names.ts';
import { roundRobinLength } from './round-robin.ts';
import { computeStandings, type Standing } from './standings.ts';

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  /** Whether a device holds this name. */
  readonly hasJoined: boolean;
  readonly isWithdrawn: boolean;
  /** Set for the house player: the computer that fills the odd seat. It has no place in the standings. */
  readonly isComputer?: true;
}

export interface TournamentBoard extends Board {
  /** The id of its match. A bye has none. */
  readonly match: string | null;
  /** Set if the organiser gave the result. */
  readonly isRuled?: true;
  /** The time that the organiser has added to each clock, if any. */
  readonly addedSeconds?: BySeat<number>;
}

/** `previous` is the result that a ruling has corrected. */
export type LoggedRuling = Ruling & { readonly at: number; readonly previous?: BoardResult };

/** A tournament as its events have made it (event sourcing). The server and each page keep one from the same log. */
export class Tournament {
  readonly header: TournamentHeader;
  readonly events: TournamentEvent[] = [];
  readonly players: Player[] = [];
  readonly rounds: TournamentBoard[][] = [];
  readonly rulings: LoggedRuling[] = [];
  apart: readonly (readonly [PlayerId, PlayerId])[] = [];
  isLocked = false;
  /** The uptime at which the clocks were paused, or `null` while they run. A pause ends with its round. */
  pausedAt: number | null = null;
  computerLevel: string | null = null;
  private plan: number | null = null;
  private cachedStandings: readonly Standing[] | undefined;

  constructor(header: TournamentHeader, events: readonly TournamentEvent[] = []) {
    this.header = header;
    for (const event of events) this.apply(event);
  }

  /** Everyone but the house player. */
  get people(): readonly Player[] {
    return this.players.filter(({ isComputer }) => !isComputer);
  }

  /** The people who are to be paired. */
  get active(): readonly PlayerId[] {
    return this.people.filter(({ isWithdrawn }) => !isWithdrawn).map(({ id }) => id);
  }

  /** The people who count in the standings and in a round robin's table: all but those who left before they played. */
  get entrants(): readonly PlayerId[] {
    const paired = new Set(this.rounds.flat().flatMap(({ players }) => players));
    return this.people.filter(({ id, isWithdrawn }) => !isWithdrawn || paired.has(id)).map(({ id }) => id);
  }

  /** The computer, if it has ever been asked to fill the odd seat. */
  get housePlayer(): PlayerId | undefined {
    return this.players.find(({ isComputer }) => isComputer)?.id;
  }

  /** How many rounds there will be, or `null` if that is still open. */
  get plannedRounds(): number | null {
    if (this.plan !== null || this.header.format === 'swiss') return this.plan;
    return Math.max(roundRobinLength(this.entrants.length), this.rounds.length, 1);
  }

  /** The boards that have no result yet. They are all of the latest round. */
  get unfinished(): readonly TournamentBoard[] {
    return this.rounds.at(-1)?.filter(({ result }) => result === null) ?? [];
  }

  get isRoundUnderWay(): boolean {
    return this.unfinished.length > 0;
  }

  get isOver(): boolean {
    return !this.isRoundUnderWay && this.rounds.length >= (this.plannedRounds ?? MAX_PLANNED_ROUNDS);
  }

  get standings(): readonly Standing[] {
    this.cachedStandings ??= computeStandings(this.entrants, this.rounds);
    return this.cachedStandings;
  }

  player(id: PlayerId): Player | undefined {
    return this.players[id - 1];
  }

  nameOf(id: PlayerId): string {
    return this.player(id)?.name ?? '';
  }

  boardAt({ round, board }: BoardPlace): TournamentBoard | undefined {
    return this.rounds[round - 1]?.[board - 1];
  }

  /** Where a player sits in the latest round. */
  placeOf(player: PlayerId): BoardPlace | undefined {
    const round = this.rounds.length;
    const index = this.rounds[round - 1]?.findIndex(({ players }) => players.includes(player)) ?? -1;
    return index < 0 ? undefined : { round, board: index + 1 };
  }

  /** Must be called for every event of the log, in order. */
  apply(event: TournamentEvent): void {
    this.events.push(event);
    this.cachedStandings = undefined;
    switch (event.type) {
      case 'players':
        for (const name of event.names) this.addPlayer(name);
        break;
      case 'plan':
        this.plan = event.rounds;
        break;
      case 'lock':
      case 'unlock':
        this.isLocked = event.type === 'lock';
        break;
      case 'join':
      case 'free':
        this.changePlayer(event.player, { hasJoined: event.type === 'join' });
        break;
      case 'apart': {
        const others = this.apart.filter((pair) => !pair.every((id) => event.players.includes(id)));
        this.apart = event.isApart ? [...others, event.players] : others;
        break;
      }
      case 'computer':
        this.computerLevel = event.level;
        if (this.housePlayer === undefined) this.addHousePlayer();
        break;
      case 'round':
        this.rounds.push(event.boards.map((board) => ({ ...board, result: board.match === null ? '1-0' : null })));
        break;
      case 'result':
        // A game may end in the same moment as the organiser rules on it, and then the ruling stands.
        if (this.boardAt(event)?.result === null) this.changeBoard(event, { result: event.result });
        break;
      default:
        this.applyRuling(event);
    }
    if (this.pausedAt !== null && !this.isRoundUnderWay) this.pausedAt = null;
  }

  private applyRuling(ruling: LoggedRuling): void {
    const previous = ruling.type === 'ruling' ? this.boardAt(ruling)?.result : undefined;
    this.rulings.push(previous ? { ...ruling, previous } : ruling);
    switch (ruling.type) {
      case 'ruling':
        this.changeBoard(ruling, { result: ruling.result, isForfeit: ruling.isForfeit, isRuled: true });
        break;
      case 'time': {
        const added = this.boardAt(ruling)?.addedSeconds ?? [0, 0];
        this.changeBoard(ruling, { addedSeconds: withSeat(added, ruling.seat, added[ruling.seat] + ruling.seconds) });
        break;
      }
      case 'pause':
        this.pausedAt = ruling.uptime;
        break;
      case 'resume':
        this.pausedAt = null;
        break;
      case 'latecomer':
        this.addPlayer(ruling.name);
        break;
      case 'withdraw':
      case 'return':
        this.changePlayer(ruling.player, { isWithdrawn: ruling.type === 'withdraw' });
        break;
    }
  }

  private addPlayer(name: string): void {
    this.players.push({ id: this.players.length + 1, name, hasJoined: false, isWithdrawn: false });
  }

  private addHousePlayer(): void {
    const taken = this.players.map(({ name }) => name);
    this.addPlayer(uniqueNames([tournamentMessage('tournament.computer').text], taken)[0] as string);
    this.changePlayer(this.players.length, { isComputer: true });
  }

  private changePlayer(id: PlayerId, changes: Partial<Player>): void {
    const player = this.player(id);
    if (player) this.players[id - 1] = { ...player, ...changes };
  }

  private changeBoard(place: BoardPlace, changes: Partial<TournamentBoard>): void {
    const board = this.boardAt(place);
    if (board) this.rounds[place.round - 1]?.splice(place.board - 1, 1, { ...board, ...changes });
  }
}
