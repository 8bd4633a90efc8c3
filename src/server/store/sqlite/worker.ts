// A thread with one connection to a SQLite file. It answers the calls of `threads.ts`, one at a time.
import { parentPort } from 'node:worker_threads';
import { type Repository, SqlRepository } from '../repository.ts';
import { lockOutOtherServers, openReadOnly, openSqlite, prepareFile } from './file.ts';

/** All that can be asked of the thread. `open` comes first. */
export interface Methods extends Repository {
  open(path: string, role: 'reader' | 'writer'): Promise<void>;
}

interface Call {
  readonly method: keyof Methods;
  readonly args: readonly unknown[];
}

/** An `Error` would lose its code on the way between threads. */
export type Reply =
  { readonly value: unknown } | { readonly error: { readonly message: string; readonly code: string | undefined } };

let repository: Repository | undefined;
let unlock: (() => void) | undefined;

async function open(path: string, role: 'reader' | 'writer'): Promise<void> {
  if (role === 'writer') {
    await prepareFile(path);
    unlock = lockOutOtherServers(path);
  }
  repository = new SqlRepository(role === 'writer' ? await openSqlite(path, 'server') : openReadOnly(path), 'sqlite');
}

async function close(): Promise<void> {
  try {
    await repository?.close();
  } finally {
    unlock?.();
  }
}

async function answer({ method, args }: Call): Promise<Reply> {
  try {
    const target = method === 'open' || method === 'close' ? { open, close } : repository;
    return { value: await Reflect.apply((target as Methods)[method], target, args) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { error: { message, code } };
  }
}

let queue = Promise.resolve();
parentPort?.on('message', (call: Call) => {
  queue = queue.then(async () => parentPort?.postMessage(await answer(call)));
});
