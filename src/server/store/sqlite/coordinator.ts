import type { Outage } from '../../../match/clock.ts';
import { type Coordinator, HEARTBEAT_INTERVAL } from '../coordinator.ts';
import { OUTAGES_SETTING, OutageDetector, parseOutages, withOutage } from '../outages.ts';
import { PeriodicTask } from '../periodic-task.ts';
import type { Repository } from '../repository.ts';
import { isAppend, type Write } from '../writes.ts';

/** The coordinator for SQLite. There is only one server, so it counts the uptime itself and stores it as a setting. */
export class SqliteCoordinator implements Coordinator {
  private readonly repository: Repository;
  private readonly uptimeAtStart: number;
  private readonly detector: OutageDetector;
  private readonly heartbeatTask = new PeriodicTask(() => this.heartbeat(), HEARTBEAT_INTERVAL);
  private startedAt = performance.now();
  /** When writes began to fail, or `undefined` while they succeed. */
  private failedAt: number | undefined;
  private knownOutages: readonly Outage[];
  private storedOutages: readonly Outage[];

  private constructor(repository: Repository, uptime: number, outages: readonly Outage[], grace: number) {
    this.repository = repository;
    this.uptimeAtStart = uptime;
    this.knownOutages = outages;
    this.storedOutages = outages;
    // The uptime stands still while writes fail, so there is no need to record an outage during that time.
    this.detector = new OutageDetector(
      () => this.uptime,
      grace,
      (outage) => {
        if (this.isWritable) this.knownOutages = withOutage(this.knownOutages, outage);
      },
    );
    // Every start counts as an outage, because the players were disconnected however the previous server stopped.
    this.detector.reportSince(uptime, true);
  }

  /** `grace` is in milliseconds. */
  static async open(repository: Repository, grace: number): Promise<SqliteCoordinator> {
    const uptime = Number((await repository.setting('uptime')) ?? 0);
    return new SqliteCoordinator(repository, uptime, parseOutages(await repository.setting(OUTAGES_SETTING)), grace);
  }

  get uptime(): number {
    return this.uptimeAtStart + Math.round((this.failedAt ?? performance.now()) - this.startedAt);
  }

  get outages(): readonly Outage[] {
    this.detector.check();
    return this.knownOutages;
  }

  get isWritable(): boolean {
    return this.failedAt === undefined;
  }

  monitor<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return this.detector.monitor(answer);
  }

  write(writes: readonly Write[]): Promise<boolean> {
    // A write that starts a clock also stores the uptime. Otherwise a crash could set the uptime back to before
    // that start.
    const setsDueTime = writes.some((write) => isAppend(write) && typeof write.due === 'number');
    return this.commit(writes, setsDueTime);
  }

  beginShutdown(): void {
    this.detector.beginShutdown();
  }

  async close(): Promise<void> {
    await this.heartbeatTask.stop();
    await this.heartbeat();
    this.detector.stop();
  }

  private async heartbeat(): Promise<void> {
    try {
      // With no clock running, a write would only keep the disk awake. After a failure it is needed, to test the disk.
      if (!this.isWritable || (await this.repository.hasAnyDue())) await this.commit([], true);
    } catch {
      // The failure shows in `isWritable`, and the next heartbeat tries again.
    }
  }

  private async commit(writes: readonly Write[], storesUptime: boolean): Promise<boolean> {
    const { outages } = this;
    const settings: Record<string, string> = {};
    if (storesUptime) settings.uptime = String(this.uptime);
    // The outages go in with the uptime. Otherwise a crash could lose an outage, and the clocks would be charged for
    // it.
    if (storesUptime && outages !== this.storedOutages) settings[OUTAGES_SETTING] = JSON.stringify(outages);
    // SQLite skips a write that changes nothing, and the uptime is standing still, so a test of the disk needs a
    // new value.
    if (!this.isWritable) settings.probe = String(Date.now());
    try {
      if (!(await this.monitor(this.repository.write(writes, { settings })))) return false;
    } catch (error) {
      this.failedAt ??= performance.now();
      throw error;
    }
    if (storesUptime) this.storedOutages = outages;
    if (this.failedAt !== undefined) this.resume(this.failedAt);
    return true;
  }

  /** Starts the uptime again from where it stopped. The grace period starts at this moment. */
  private resume(failedAt: number): void {
    this.startedAt += performance.now() - failedAt;
    this.failedAt = undefined;
    this.detector.reportSince(this.uptime, true);
  }
}
