import type { BySeat, Seat } from '../../core/seat.ts';
import type { MatchEvent } from '../../match/record.ts';
import type { ServerMessage } from '../../protocol/views.ts';
import type { Ledger } from './ledger.ts';
import { movesMessage, movesOf, secretMovesMessage, stateMessage } from './views.ts';

export interface Watcher {
  /** `null` for a spectator. */
  seat: Seat | null;
  send(message: ServerMessage): void;
}

/** The watcher whose request is being served, and its key. */
export interface Asker {
  readonly watcher?: Watcher;
  readonly key?: string;
}

/** Everyone who is connected to one match. */
export class Audience {
  private readonly watchers = new Set<Watcher>();
  private readonly connections: [number, number] = [0, 0];
  private readonly announce: (here: BySeat<boolean>) => void;
  /** Which seats are connected to other servers. */
  private elsewhere: BySeat<boolean> = [false, false];

  /** `announce` is told whenever a seat comes to this server, or leaves it. */
  constructor(announce: (here: BySeat<boolean>) => void) {
    this.announce = announce;
  }

  get isEmpty(): boolean {
    return this.watchers.size === 0;
  }

  get present(): BySeat<boolean> {
    return [this.connections[0] > 0 || this.elsewhere[0], this.connections[1] > 0 || this.elsewhere[1]];
  }

  hearOfOthers(elsewhere: BySeat<boolean>): void {
    const before = this.present;
    this.elsewhere = elsewhere;
    this.tellPresence(before);
  }

  add(watcher: Watcher): void {
    this.count(watcher, 1);
    this.watchers.add(watcher);
  }

  remove(watcher: Watcher): void {
    if (this.watchers.delete(watcher)) this.count(watcher, -1);
  }

  /** Tells of some events, which must be on disk. Without any, it sends the whole match. */
  tell(ledger: Ledger, now: number, events?: readonly MatchEvent[], asker: Asker = {}): void {
    if (this.isEmpty) return;
    const moves = events && movesOf(events);
    const update = moves && !ledger.online.match.hasSecrets && movesMessage(ledger, moves, now);
    for (const watcher of this.watchers) {
      const key = watcher === asker.watcher ? asker.key : undefined;
      if (update) watcher.send(key === undefined ? update : movesMessage(ledger, update.moves, now, key));
      else if (moves) watcher.send(secretMovesMessage(ledger, watcher.seat, moves.length, now, key));
      else this.show(watcher, ledger, now, key);
    }
  }

  show(watcher: Watcher, ledger: Ledger, now: number, key?: string): void {
    watcher.send(stateMessage(ledger, watcher.seat, this.present, now, key));
  }

  send(message: ServerMessage): void {
    for (const watcher of this.watchers) watcher.send(message);
  }

  private count({ seat }: Watcher, change: 1 | -1): void {
    if (seat === null) return;
    const before = this.present;
    this.connections[seat] += change;
    this.announce([this.connections[0] > 0, this.connections[1] > 0]);
    this.tellPresence(before);
  }

  private tellPresence(before: BySeat<boolean>): void {
    const { present } = this;
    if (present[0] !== before[0] || present[1] !== before[1]) this.send({ type: 'presence', present });
  }
}
