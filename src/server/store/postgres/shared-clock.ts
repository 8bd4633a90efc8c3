import type { Outage } from '../../../match/clock.ts';
import { OutageDetector, parseOutages, withOutage } from '../outages.ts';
import { type ControlConnection, MAX_HEARTBEAT_GAP } from './control-connection.ts';
import { TIMEOUT_MS } from './pool.ts';

/** In milliseconds. A server that stalls for this long counts as dead, so no outage is reported later than that. */
const MAX_STALL = 3 * TIMEOUT_MS;

/** One server's copy of the uptime and the outages that all servers share. Each heartbeat synchronizes it. */
export class SharedClock {
  readonly detector: OutageDetector;
  /** See `ServerReport`. */
  hasServed = false;
  /** The lowest watermark of the other live servers, at the last heartbeat. */
  peersWatermark = 0;
  /** The requests that this server is still handling, with the oldest first. */
  private readonly requests = new Set<{ readonly arrivedAt: number }>();
  private lastHeartbeat = { uptime: 0, at: performance.now() };
  private connection: ControlConnection | undefined;
  private storedText: string | null = null;
  private known: readonly Outage[] = [];
  /** What this server has noticed, and the others do not know of yet. */
  private unshared: readonly Outage[] = [];

  /** `grace` is in milliseconds. */
  constructor(grace: number) {
    this.detector = new OutageDetector(
      () => this.uptime,
      grace,
      (outage) => {
        this.unshared = withOutage(this.unshared, outage);
        this.known = withOutage(this.known, outage);
      },
    );
  }

  /** The database's uptime at the last heartbeat, plus the time that has passed here since. */
  get uptime(): number {
    return this.lastHeartbeat.uptime + Math.round(this.sinceLastHeartbeat);
  }

  /** In milliseconds. */
  get sinceLastHeartbeat(): number {
    return performance.now() - this.lastHeartbeat.at;
  }

  get outages(): readonly Outage[] {
    this.detector.check();
    return this.known;
  }

  /** See `Peers.holdWatermark`. */
  holdWatermark(): () => void {
    const request = { arrivedAt: this.uptime };
    this.requests.add(request);
    return () => this.requests.delete(request);
  }

  /**
   * Reads the uptime, and exchanges outages with the other servers. Returns the matches of any server that has died.
   */
  async heartbeat(connection: ControlConnection): Promise<string[]> {
    const isSameConnection = connection === this.connection;
    const hasReconnected = !isSameConnection && this.connection !== undefined;
    const report = { watermark: isSameConnection ? this.ownWatermark : 0, hasServed: this.hasServed };
    const { uptime, outages, servers } = await this.detector.monitor(connection.heartbeat(report));
    const previous = this.connection ? this.lastHeartbeat.uptime : uptime - MAX_HEARTBEAT_GAP;
    const earliest = uptime - MAX_STALL;
    this.lastHeartbeat = { uptime, at: performance.now() };
    this.connection = connection;
    const watermarks = servers.flatMap(({ isDead, report }) => (isDead || !report ? [] : report.watermark));
    this.peersWatermark = Math.max(earliest, Math.min(...watermarks));

    // While it was disconnected this server could only estimate the uptime, so the outages it noted have the wrong
    // times.
    if (!isSameConnection) this.unshared = [];
    const dead = servers.filter(({ isDead }) => isDead);
    // A server's death is an outage from its watermark on. One that never had a player is left out, so that a server
    // which keeps failing as it starts does not stop the clocks.
    const starts = dead
      .filter(({ report }) => report?.hasServed !== false)
      .map(({ report }) => report?.watermark ?? previous);
    if (hasReconnected) starts.push(previous);
    if (starts.length > 0) this.detector.reportSince(Math.max(earliest, Math.min(...starts)), true);
    if (!isSameConnection || outages !== this.storedText)
      this.known = this.unshared.reduce(withOutage, parseOutages(outages));
    this.storedText = outages;

    // A dead server is removed only after its outage is stored, so every other server sees either the death or the
    // outage.
    const isShared = this.unshared.length === 0 || (await this.shareOutages(connection));
    return isShared && dead.length > 0 ? connection.clearDead(dead.map(({ id }) => id)) : [];
  }

  /** This server's low watermark. It stays behind any unfinished request, and any outage that is not yet shared. */
  private get ownWatermark(): number {
    this.detector.check();
    const oldestRequest = this.requests.values().next().value;
    return Math.min(this.uptime, oldestRequest?.arrivedAt ?? Infinity, this.unshared[0]?.start ?? Infinity);
  }

  /**
   * Stores the outages that this server has noticed. If another server has just stored its own, the next heartbeat
   * retries.
   */
  private async shareOutages(connection: ControlConnection): Promise<boolean> {
    const { unshared } = this;
    const text = JSON.stringify(this.known);
    if (!(await connection.replaceOutages(this.storedText, text))) return false;
    this.storedText = text;
    if (this.unshared === unshared) this.unshared = [];
    return true;
  }
}
