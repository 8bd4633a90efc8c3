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

  get isEmpty(): boolean {
    return this.watchers.size === 0;
  }

  get present(): BySeat<boolean> {
    return [this.connections[0] > 0, this.connections[1] > 0];
  }

  add(watcher: Watcher): void {
    if (watcher.seat !== null && ++this.connections[watcher.seat] === 1) this.tellPresence();
    this.watchers.add(watcher);
  }

  remove(watcher: Watcher): void {
    if (this.watchers.delete(watcher) && watcher.seat !== null && --this.connections[watcher.seat] === 0)
      this.tellPresence();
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

  private tellPresence(): void {
    for (const watcher of this.watchers) watcher.send({ type: 'presence', present: this.present });
  }
}
