import { startWorker } from '../../start-worker.ts';
import type { Repository } from '../repository.ts';
import type { Methods, Reply } from './worker.ts';

/**
 * A SQLite file, used from worker threads: the driver is synchronous, so on the main thread a slow disk or another
 * program's lock would stop the whole server. Reads have a thread of their own, so that they never wait for a write.
 */
export async function openOnThreads(path: string): Promise<Repository> {
  const [writer, reader] = [new SqliteThread(), new SqliteThread()];
  // The writer closes last, since its last checkpoint needs the file to itself.
  const close = (): Promise<void> => reader.close().finally(() => writer.close());
  try {
    await writer.call('open', path, 'writer');
    await reader.call('open', path, 'reader');
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }
  return {
    secret: () => writer.call('secret'),
    write: (writes, extras) => writer.call('write', writes, extras),
    setting: (name) => reader.call('setting', name),
    load: (id) => reader.call('load', id),
    readTournament: (id, from) => reader.call('readTournament', id, from),
    findTournament: (codeHash) => reader.call('findTournament', codeHash),
    dueBy: (uptime) => reader.call('dueBy', uptime),
    hasAnyDue: () => reader.call('hasAnyDue'),
    close,
  };
}

class SqliteThread {
  // The thread's objects are short-lived, so V8's default young generation of 48 MB would be wasted.
  private readonly worker = startWorker('store/sqlite/worker.js', { maxYoungGenerationSizeMb: 6 });
  /** The thread answers in the order of the calls. */
  private readonly waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];
  /** Why the thread has ended, once it has. */
  private failure: Error | undefined;

  constructor() {
    this.worker.on('message', (reply: Reply) => {
      const caller = this.waiting.shift();
      if ('error' in reply) caller?.reject(Object.assign(new Error(reply.error.message), { code: reply.error.code }));
      else caller?.resolve(reply.value);
    });
    this.worker.on('error', (error) => this.end(error));
    this.worker.on('exit', () => this.end(new Error("the database's thread has stopped")));
  }

  call<Method extends keyof Methods>(
    method: Method,
    ...args: Parameters<Methods[Method]>
  ): ReturnType<Methods[Method]> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.worker.postMessage({ method, args });
      this.waiting.push({ resolve, reject });
    }) as ReturnType<Methods[Method]>;
  }

  close(): Promise<void> {
    return this.call('close').finally(() => this.worker.terminate());
  }

  private end(cause: Error): void {
    this.failure ??= cause;
    for (const { reject } of this.waiting.splice(0)) reject(this.failure);
  }
}
