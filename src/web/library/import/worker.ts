// The web worker that reads a file into the library, so that the page stays responsive.
import { decodeText } from '../../../core/decoding.ts';
import { messageOf, ok, type Result } from '../../../core/result.ts';
import { importWorkerMessage } from '../../../i18n/en/library.ts';
import { addGames } from '../database.ts';
import type { StoredGame } from '../stored-game.ts';
import { readLibraryFile } from './library-file.ts';
import { EMPTY_REPORT, type ImportReport, type ImportRequest, type ImportUpdate, type ReadGame } from './messages.ts';
import { readNotation } from './notation.ts';

const BATCH_SIZE = 250;
const MAX_NOTES = 50;
const SNIFFED_BYTES = 2 ** 14;
/** A PGN comment also starts with a brace, but not with a quoted name and a colon. */
const JSON_START = /^\s*\{\s*"\w+"\s*:/;
/** The tag that only PDN has, or a first move between numbered squares. */
const PDN_SIGN = /\[GameType\s|(?:^|\s)1\.\s*\d\d?[-x]\d/;

type Games = Iterable<ReadGame> | AsyncIterable<ReadGame>;

async function readFile(request: ImportRequest, onProgress: (share: number) => void): Promise<Result<Games>> {
  const { file } = request;
  const start = decodeText(new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer()));
  if (JSON_START.test(start) || /\.json$/i.test(file.name)) {
    const games = readLibraryFile(decodeText(new Uint8Array(await file.arrayBuffer())));
    return games.ok ? ok(withProgress(games.value, onProgress)) : games;
  }
  const isPdn = /\.pdn$/i.test(file.name) || (!/\.pgn$/i.test(file.name) && PDN_SIGN.test(start));
  return ok(readNotation(request, request.notation ?? (isPdn ? 'PDN' : 'PGN'), onProgress));
}

function* withProgress(games: readonly ReadGame[], onProgress: (share: number) => void): Generator<ReadGame> {
  for (const [index, game] of games.entries()) {
    onProgress(index / games.length);
    yield game;
  }
}

async function* inBatches(games: Games): AsyncGenerator<ReadGame[]> {
  const batch: ReadGame[] = [];
  for await (const game of games) if (batch.push(game) === BATCH_SIZE) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

/** Stores some games, and adds them to the report. */
async function store(batch: readonly ReadGame[], before: ImportReport): Promise<Result<ImportUpdate>> {
  const games: StoredGame[] = [];
  const seats: ImportUpdate['seats'][number][] = [];
  for (const { game } of batch) {
    if (game?.kind === 'online') {
      const { token, invite, ...match } = game;
      games.push(match);
      if (token) seats.push([game.matchId, { token, invite }]);
    } else if (game) games.push(game);
  }
  const changed = await addGames(games);
  if (!changed.ok) return changed;
  const added = changed.value.length;
  const first = before.added + before.known + before.skipped + 1;
  const notes = batch.flatMap(({ error, warnings = [] }, index) =>
    [...(error ? [error] : []), ...warnings].map((message) => ({ number: first + index, message })),
  );
  const report = {
    ...before,
    added: before.added + added,
    known: before.known + games.length - added,
    bad: before.bad + batch.filter(({ game, error }) => game && error).length,
    skipped: before.skipped + batch.length - games.length,
    notes: [...before.notes, ...notes].slice(0, MAX_NOTES),
  };
  return ok({ report, seats, ids: games.map(({ id }) => id), isLast: false });
}

async function readAndStore(request: ImportRequest): Promise<void> {
  let report = EMPTY_REPORT;
  let progress = 0;

  /** Returns why it stopped early, if it did. */
  async function storeAll(): Promise<ImportReport['failure']> {
    const games = await readFile(request, (share) => {
      progress = share;
    });
    if (!games.ok) return messageOf(games.error);
    for await (const batch of inBatches(games.value)) {
      const update = await store(batch, { ...report, progress });
      if (!update.ok) return messageOf(update.error);
      report = update.value.report;
      postMessage(update.value);
    }
    return report === EMPTY_REPORT ? importWorkerMessage('import.none-found') : undefined;
  }

  const failure = await storeAll().catch((error) => importWorkerMessage('import.failed', { error: String(error) }));
  postMessage({ report: { ...report, failure }, ids: [], seats: [], isLast: true } satisfies ImportUpdate);
}

addEventListener('message', ({ data }: MessageEvent<ImportRequest>) => void readAndStore(data));
