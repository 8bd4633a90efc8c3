import type { Result } from '../../core/result.ts';
import { withSeat } from '../../core/seat.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import type { BoardView, TournamentServerMessage } from '../../protocol/tournament-views.ts';
import type { TournamentBoard } from '../../tournament/tournament.ts';
import type { MatchService } from '../matches/match-service.ts';
import type { Serialized, Subscriber } from '../matches/subscribers.ts';

type Viewer = Pick<Subscriber, 'send'>;

/** In milliseconds. Changes are gathered for this long, and then sent as one message for all boards. */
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
  /** What was last sent of each match, and when. A new viewer gets these, so that it costs the others nothing. */
  private readonly sent = new Map<string, { readonly view: BoardView; readonly at: number }>();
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
    if (this.viewers.size === 1) this.markAllChanged();
    const boards = [...this.sent.values()].map(({ view, at }) => afterTime(view, Math.round(performance.now() - at)));
    if (boards.length > 0) viewer.send(serialize(boards));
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
    // The round may have changed, or the last viewer left, during the reads.
    const boards = views.flatMap((view) => (view.ok && this.subscriptions.has(view.value.match) ? view.value : []));
    for (const view of boards) this.sent.set(view.match, { view, at: performance.now() });
    const message = serialize(boards);
    if (boards.length > 0) for (const viewer of this.viewers) viewer.send(message);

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
    // The read below covers every change so far. But if the subscription was ended meanwhile, its result is thrown
    // away, and a viewer who has come since still needs the board.
    if (this.subscriptions.has(id)) this.changed.delete(id);
    if (subscribed.ok) return this.matches.boardView(id);
    this.subscriptions.delete(id);
    return subscribed;
  }

  private unsubscribeAll(): void {
    for (const subscription of this.subscriptions.values()) void subscription.then((end) => end.ok && end.value());
    this.subscriptions.clear();
    this.changed.clear();
    this.sent.clear();
  }
}

/** All viewers share the one buffer. */
function serialize(boards: readonly BoardView[]): Serialized {
  return ['', Buffer.from(JSON.stringify({ type: 'boards', boards } satisfies TournamentServerMessage))];
}

/** A board as it is some milliseconds later, if nothing has happened on it but its clock running. */
function afterTime(view: BoardView, elapsed: number): BoardView {
  if (!view.times || view.times.running === null) return view;
  const { left, running, grace = 0 } = view.times;
  const remaining = Math.max(0, left[running] - Math.max(0, elapsed - grace));
  const times = {
    left: withSeat(left, running, remaining),
    running,
    ...(grace > elapsed && { grace: grace - elapsed }),
  };
  return { ...view, times };
}
