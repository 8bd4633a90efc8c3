import { afterAll, beforeAll } from 'vitest';
import { HAS_POSTGRES, startPostgres } from './postgres.mjs';

/** Gives a test file a PostgreSQL server, where there is one to start. */
export function usePostgres() {
  const postgres = {};
  beforeAll(async () => HAS_POSTGRES && void Object.assign(postgres, await startPostgres()), 60_000);
  afterAll(() => postgres.dispose?.());
  return postgres;
}
