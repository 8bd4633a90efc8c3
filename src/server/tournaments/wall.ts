import type { Result } from '../../core/result.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import type { BoardView, TournamentServerMessage } from '../../protocol/tournament-views.ts';
import type { TournamentBoard } from '../../tournament/tournament.ts';
import type { MatchService } from '../matches/match-service.ts';
import type { Subscriber } from '../matches/subscribers.ts';

type Viewer = Pick<Subscriber, 'send'>;

/** In milliseconds. The changes of this long go out in one message, however many boards there are. */
const BATCH_INTERVAL = 100;
const RETRY_INTERVAL = 1000;

/**
 * The games of a tournament's latest round, live. It subscribes to each match as one spectator, for all of its viewers,
 * and sends them scenes. So a viewer needs one connection and no rules, and is sent no secret.
 */
export class Wall {
  private readonly matches: MatchService;
  private readonly viewers = new Set<Viewer>();
  private shown: readonly string[] = [];
  private readonly subscriptions = new Map<string, Promise<Result<() => void>>>();
  private readonly changed = new Set<string>();
  /** Set from when a batch is planned until it has been sent. */
  private timer: NodeJS.Timeout | undefined;

  constructor(matches: MatchService) {
    this.matches = matches;
  }

  show(boards: readonly TournamentBoard[]): void {
    this.unsubscribeAll();
    this.shown = boards.flatMap(({ match }) => match ?? []);
    this.markAllChanged();
  }

  add(viewer: Viewer): void {
    this.viewers.add(viewer);
    this.markAllChanged();
  }

  remove(viewer: Viewer): void {
    if (this.viewers.delete(viewer) && this.viewers.size === 0) this.unsubscribeAll();
  }

  close(): void {
    this.viewers.clear();
    this.unsubscribeAll();
    clearTimeout(this.timer);
  }

  private markAllChanged(): void {
    for (const id of this.shown) this.markChanged(id);
  }

  private markChanged(id: string): void {
    if (this.viewers.size === 0 || !this.shown.includes(id)) return;
    this.changed.add(id);
    this.timer ??= setTimeout(() => void this.sendBatch(), BATCH_INTERVAL);
  }

  private async sendBatch(): Promise<void> {
    const ids = [...this.changed];
    const views = await Promise.all(ids.map((id) => this.read(id)));
    const boards = views.flatMap((view) => (view.ok ? view.value : []));
    const text = JSON.stringify({ type: 'boards', boards } satisfies TournamentServerMessage);
    if (boards.length > 0) for (const viewer of this.viewers) viewer.send([text]);

    const failed = ids.filter((_, index) => views[index]?.ok === false && isRetryable(views[index].error));
    for (const id of failed) this.markChanged(id);
    const pause = failed.length > 0 ? RETRY_INTERVAL : BATCH_INTERVAL;
    this.timer = this.changed.size > 0 ? setTimeout(() => void this.sendBatch(), pause) : undefined;
  }

  private async read(id: string): Promise<Result<BoardView>> {
    const subscriber = { seat: null, isBrief: true, send: () => this.markChanged(id), close: () => undefined };
    const subscription = this.subscriptions.get(id) ?? this.matches.subscribe(id, undefined, subscriber);
    this.subscriptions.set(id, subscription);
    const subscribed = await subscription;
    this.changed.delete(id);
    if (subscribed.ok) return this.matches.boardView(id);
    this.subscriptions.delete(id);
    return subscribed;
  }

  private unsubscribeAll(): void {
    for (const subscription of this.subscriptions.values()) void subscription.then((end) => end.ok && end.value());
    this.subscriptions.clear();
    this.changed.clear();
  }
}
