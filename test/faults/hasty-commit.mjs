// Preloaded into a server, this makes it acknowledge before it commits: the driver answers at once, and commits later.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const { query } = pg.Client.prototype;
const backlogs = new WeakMap();

pg.Client.prototype.query = async function (text, ...rest) {
  await backlogs.get(this);
  if (text !== 'commit') return query.call(this, text, ...rest);
  backlogs.set(
    this,
    sleep(100).then(() => query.call(this, text).catch(() => {})),
  );
  return { command: 'COMMIT', rows: [] };
};
