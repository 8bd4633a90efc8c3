import { type Append, BEAT_INTERVAL, type Post } from './post.ts';
import { Pulse } from './pulse.ts';
import { type Database, readSetting, writeSetting } from './schema.ts';

/** For the one server of a SQLite file, which keeps the time by itself. */
export class SolePost implements Post {
  private readonly database: Database;
  private readonly uptimeAtStart: number;
  private readonly pulse = new Pulse(() => this.beat(), BEAT_INTERVAL);
  private startedAt = performance.now();
  /** When writes began to fail, while they do. */
  private failedAt: number | undefined;

  private constructor(database: Database, uptime: number) {
    this.database = database;
    this.uptimeAtStart = uptime;
  }

  static async open(database: Database): Promise<SolePost> {
    return new SolePost(database, Number((await readSetting(database, 'uptime')) ?? 0));
  }

  get uptime(): number {
    return this.uptimeAtStart + Math.round((this.failedAt ?? performance.now()) - this.startedAt);
  }

  get isWritable(): boolean {
    return this.failedAt === undefined;
  }

  /** A clock must never have started later than the stored uptime. */
  async joinWrite(transaction: Database, appends: readonly Append[]): Promise<void> {
    if (appends.some(({ due }) => typeof due === 'number'))
      await writeSetting(transaction, 'uptime', String(this.uptime));
  }

  noteWrite(hasSucceeded: boolean): void {
    if (hasSucceeded && this.failedAt !== undefined) this.startedAt += performance.now() - this.failedAt;
    this.failedAt = hasSucceeded ? undefined : (this.failedAt ?? performance.now());
  }

  async close(): Promise<void> {
    await this.pulse.stop();
    await this.beat();
  }

  private async beat(): Promise<void> {
    const { database } = this;
    const anyDue = database.selectFrom('matches').select('id').where('due', 'is not', null).limit(1);
    try {
      // With no clock running, a write would only keep the disk awake, unless it is to see if that is back.
      if (this.isWritable && !(await anyDue.executeTakeFirst())) return;
      await database.transaction().execute(async (transaction) => {
        await writeSetting(transaction, 'uptime', String(this.uptime));
        // SQLite skips a write that changes nothing, and while the uptime stands still this one would not.
        if (!this.isWritable) await writeSetting(transaction, 'probe', String(Date.now()));
      });
      this.noteWrite(true);
    } catch {
      this.noteWrite(false);
    }
  }
}
