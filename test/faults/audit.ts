import { loadGame } from '../../dist/games/index.js';
import { Match } from '../../dist/index.js';

/** Compares what the clients were told with the rows of the database, and returns a sentence for each difference. */
export async function audit(clientHistories, { matches, entries }) {
  const casual = matches.filter(({ tournament }) => tournament === null);
  const logs = new Map(casual.map(({ id, header }) => [id, { header: JSON.parse(header), entries: [] }]));
  for (const { match, seq, data } of entries) if (logs.has(match)) logs.get(match).entries[seq] = JSON.parse(data);
  const faults =
    logs.size === clientHistories.length
      ? []
      : [`${clientHistories.length} matches were created, and ${logs.size} stored.`];
  for (const observed of clientHistories) {
    const log = logs.get(observed.id);
    const found = log
      ? auditMatch(observed, log, await loadGame(log.header.game))
      : ['it was acknowledged, and is not stored'];
    faults.push(...[...found].map((fault) => `${observed.id}: ${fault}`));
  }
  return faults;
}

function* auditMatch({ acknowledged, refused, histories, results }, { header, entries }, game) {
  if (entries.includes(undefined)) return yield 'its log has a gap';
  const movesIn = ({ events }) => events.filter((event) => 'move' in event);
  const events = entries.flatMap((entry) => entry.events);
  const storedMoves = movesIn({ events });

  const match = Match.open(game, { ...header, events }).value;
  if (!match || match.damage || match.record.events.length !== events.length) return yield 'its log does not replay';
  const ends = events.filter(({ type }) => type === 'result');
  if (ends.length !== 1) yield `its log has ${ends.length} results`;
  if (movesIn({ events: events.slice(events.indexOf(ends[0])) }).length > 0)
    yield 'its log has a move after the result';
  if ([...results].some((result) => result !== `${ends[0]?.winner} ${ends[0]?.reason}`))
    yield 'a result was seen that is not in its log';

  for (const { seat, key, ply, move } of acknowledged) {
    const own = entries.filter(({ request }) => request === `${seat}:${key}`);
    const isInPlace = own.length === 1 && movesIn(own[0])[0] === storedMoves[ply] && storedMoves[ply].move === move;
    if (!isInPlace)
      yield `the acknowledged move ${move} at ply ${ply} is in its log ${own.length} times, or out of place`;
  }
  if (entries.some(({ request }) => refused.includes(request))) yield 'a refused move is in its log';
  const byPeople = match.history.filter(({ seat }) => seat !== null && match.computers[seat] === null).length;
  if (byPeople !== acknowledged.length)
    yield `${acknowledged.length} moves were acknowledged, and its log has ${byPeople}`;

  const fits = (move, ply) => move === storedMoves[ply]?.move || (move === 'hidden' && storedMoves[ply]?.isSecret);
  if (!histories.every((history) => history.every(fits))) yield 'a history was seen that is no prefix of its log';
}
