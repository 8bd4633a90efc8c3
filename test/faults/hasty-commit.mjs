// Preloaded into a server, this makes it acknowledge a move before it commits: the driver answers first.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const { query } = pg.Client.prototype;
const backlogs = new WeakMap();
const holdingMoves = new WeakSet();

pg.Client.prototype.query = async function (text, ...rest) {
  await backlogs.get(this);
  if (String(rest[0]).includes('"type":"move"')) holdingMoves.add(this);
  if (text !== 'commit' || !holdingMoves.delete(this)) return query.call(this, text, ...rest);
  backlogs.set(
    this,
    sleep(100).then(() => query.call(this, text).catch(() => {})),
  );
  return { command: 'COMMIT', rows: [] };
};
