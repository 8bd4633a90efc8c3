// Reads a file that the library exported, or a series that the terminal or the server saved. It may have been edited,
// so each game is checked, and a damaged one does not stop the rest.
import * as v from 'valibot';
import { OFFER_KINDS } from '../../../core/offer.ts';
import { fail, messageOf, ok, type Result } from '../../../core/result.ts';
import { importWorkerMessage } from '../../../i18n/en/library.ts';
import { checkVersion, isObject, parseRecord } from '../../../match/record.ts';
import { parseSeries } from '../../../match/series-format.ts';
import { hashText } from '../hash.ts';
import { hasBegun, localGameOf, onlineId } from '../stored-game.ts';
import { EXPORT_FORMAT, EXPORT_VERSION, type ExportedGame, type ReadGame } from './messages.ts';

const seat = v.picklist([0, 1]);
const names = v.tuple([v.string(), v.string()]);
const matchId = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const secret = v.optional(v.pipe(v.string(), v.regex(/^[!-~]+$/)));
const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100));
const ABSENT = v.optional(v.never());
const common = { game: v.string(), at: v.number() };

/** Only what a thumbnail draws is kept of a scene. Any but a plain one is dropped, and drawn again from its moves. */
const SCENE = v.object({
  theme: v.optional(v.string()),
  hands: ABSENT,
  piles: ABSENT,
  dice: ABSENT,
  board: v.optional(
    v.object({
      rows: side,
      columns: side,
      pickBy: v.optional(v.picklist(['cell', 'column', 'piece'])),
      cells: ABSENT,
      shapes: ABSENT,
      territory: ABSENT,
      holes: v.optional(v.array(v.string())),
      pieces: v.array(
        v.object({
          cell: v.string(),
          seat: v.nullable(seat),
          symbol: v.string(),
          kind: v.optional(v.string()),
          form: ABSENT,
          count: ABSENT,
          to: ABSENT,
          under: ABSENT,
          label: v.string(),
        }),
      ),
    }),
  ),
  meters: v.optional(v.array(v.object({ seat, label: v.string(), value: v.number(), max: v.optional(v.number()) }))),
});

const GAME = v.variant('kind', [
  v.object({ kind: v.literal('local'), record: v.unknown() }),
  v.object({ kind: v.literal('damaged'), ...common, text: v.string() }),
  v.object({
    kind: v.literal('imported'),
    id: v.pipe(v.string(), v.startsWith('imported:')),
    ...common,
    file: v.string(),
    number: v.number(),
    names,
    date: v.pipe(v.string(), v.regex(/^(\d{4}(-\d\d){0,2})?$/)),
    event: v.string(),
    result: v.picklist(['1-0', '0-1', '1/2-1/2', '*']),
    problem: v.optional(v.string()),
    notation: v.picklist(['PGN', 'PDN']),
    text: v.string(),
    position: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal('online'),
    ...common,
    matchId,
    names,
    seat,
    status: v.nullable(
      v.variant('kind', [
        v.object({ kind: v.literal('waiting') }),
        v.object({ kind: v.literal('turn'), seat }),
        v.object({
          kind: v.literal('over'),
          winner: v.nullable(seat),
          reason: v.string(),
          code: v.optional(v.string()),
          params: v.fallback(v.optional(v.record(v.string(), v.union([v.string(), v.number()]))), undefined),
        }),
      ]),
    ),
    offer: v.nullable(v.object({ kind: v.picklist(OFFER_KINDS), seat })),
    next: v.nullable(matchId),
    isGone: v.optional(v.boolean()),
    createdAt: v.optional(v.number()),
    options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    moves: v.array(v.string()),
    scene: v.fallback(v.optional(SCENE), undefined),
    token: secret,
    invite: secret,
  }),
]);

function parseGame(value: unknown): Result<ExportedGame> {
  const parsed = v.safeParse(GAME, value, { abortEarly: true });
  if (!parsed.success) {
    return fail(
      'damaged',
      importWorkerMessage('import.bad-field', { field: v.getDotPath(parsed.issues[0]) ?? 'kind' }),
    );
  }
  const game = parsed.output;
  if (game.kind === 'imported') return ok(game);
  if (game.kind === 'online') return ok({ ...game, id: onlineId(game.matchId) });
  if (game.kind === 'damaged') return ok({ ...game, id: `damaged:${hashText(game.text)}` });
  const record = parseRecord(game.record);
  return record.ok ? ok(localGameOf(record.value)) : record;
}

export function readLibraryFile(text: string): Result<ReadGame[]> {
  let file: unknown;
  try {
    file = JSON.parse(text.trim());
  } catch {
    // `parseSeries` refuses it below, and names the line and the column of the damage.
  }
  if (!isObject(file) || file.format !== EXPORT_FORMAT) {
    const records = parseSeries(text);
    return records.ok ? ok(records.value.filter(hasBegun).map((record) => ({ game: localGameOf(record) }))) : records;
  }
  const version = checkVersion(file.version, EXPORT_VERSION);
  if (!version.ok) return version;
  const games = Array.isArray(file.games) ? file.games.map(parseGame) : [];
  return ok(games.map((game) => (game.ok ? { game: game.value } : { game: undefined, error: messageOf(game.error) })));
}
