// Reads the games of a PGN or PDN file. Each keeps its text, and gets the few facts that the list shows.
import { decodeWithWarnings } from '../../../core/decoding.ts';
import { pgnResultOf } from '../../../core/outcome.ts';
import { messageOf } from '../../../core/result.ts';
import { plainText } from '../../../core/text.ts';
import { CHECKERS_EXCHANGE } from '../../../games/checkers/exchange.ts';
import { parsePdn } from '../../../games/checkers/pdn-reader.ts';
import { describePgnError } from '../../../games/chess/pgn/convert.ts';
import { readPgn, warningMessagesOf } from '../../../games/chess/pgn/reader.ts';
import { findTag } from '../../../games/chess/pgn/tags.ts';
import { writePgn } from '../../../games/chess/pgn/writer.ts';
import { englishOf } from '../../../i18n/message.ts';
import { shortenName } from '../../../match/names.ts';
import { hashText } from '../hash.ts';
import type { ImportedGame, Notation } from '../stored-game.ts';
import type { ImportRequest, ReadGame } from './messages.ts';

const CHUNK_BYTES = 2 ** 17;

/** A game as a notation's reader gives it. */
interface Parsed extends Omit<ReadGame, 'game'>, Pick<ImportedGame, 'game' | 'text' | 'result' | 'position'> {
  readonly names: readonly [string | undefined, string | undefined];
  readonly tag: (name: string) => string | undefined;
  /** False for text with neither a tag nor a legal move. */
  readonly isGame: boolean;
}

type OnProgress = (share: number) => void;

export async function* readNotation(
  request: ImportRequest,
  notation: Notation,
  onProgress: OnProgress,
): AsyncGenerator<ReadGame> {
  const repeats = new Map<string, number>();
  let number = 0;
  // What comes before the first real game is held back, so that a file of another kind leaves nothing in the library.
  let held: ReadGame[] | undefined = [];
  for await (const parsed of (notation === 'PGN' ? pgnGames : pdnGames)(request, onProgress)) {
    const { game, text, result, position, names, tag, error, warnings } = parsed;
    // The id comes from the text, so a second import adds nothing. A game that the file holds twice is kept twice.
    const hash = hashText(text);
    const repeat = (repeats.get(hash) ?? 0) + 1;
    repeats.set(hash, repeat);
    const date = parseDate(tag('Date')) || parseDate(tag('UTCDate'));
    const imported: ImportedGame = {
      kind: 'imported',
      id: `imported:${hash}:${repeat}`,
      game,
      at: Date.parse(date) || 0,
      file: request.file.name,
      number: ++number,
      names: [cleanTag(names[0]), cleanTag(names[1])],
      date,
      event: cleanTag(tag('Event')),
      result,
      ...(error && { problem: englishOf(error) }),
      notation,
      text,
      position,
    };
    const read = { game: imported, error, warnings };
    if (held && !parsed.isGame) held.push(read);
    else {
      yield* [...(held ?? []), read];
      held = undefined;
    }
  }
}

function cleanTag(value = ''): string {
  return /^[\s?]*$/.test(value) ? '' : shortenName(plainText(value).trim());
}

/** As much of `YYYY-MM-DD` as a Date tag gives. If the year is not first, the order of the rest is unknown. */
function parseDate(written = ''): string {
  const [, year, month, day] = /^\s*(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?/.exec(written) ?? [];
  if (year === undefined) return /\b\d{4}\b/.exec(written)?.[0] ?? '';
  if (!isBetween(month, 12)) return year;
  const parts = isBetween(day, 31) ? [year, month, day] : [year, month];
  return parts.map((part) => part.padStart(2, '0')).join('-');
}

function isBetween(digits: string | undefined, max: number): digits is string {
  return Number(digits) >= 1 && Number(digits) <= max;
}

async function* pgnGames({ file, encoding }: ImportRequest, onProgress: OnProgress): AsyncGenerator<Parsed> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < file.size; start += CHUNK_BYTES) {
      onProgress(start / file.size);
      yield new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer());
    }
  }
  for await (const game of readPgn(chunks(), { encoding })) {
    const tag = (name: string): string | undefined => findTag(game.tags, name);
    yield {
      game: game.variant?.id ?? 'chess',
      // A bad game is kept as it was written, since only a part of it could be parsed.
      text: game.source ?? writePgn(game),
      result: game.result,
      position: game.fen,
      names: [tag('White'), tag('Black')],
      tag,
      error: game.error && describePgnError(game.error),
      warnings: warningMessagesOf(game),
      isGame: game.moves.length > 0 || Object.keys(game.tags).length > 0,
    };
  }
}

/** A comment, a tag, a bracket of a variation, the result that ends a game, or a digit of a move. */
const PDN_TOKEN =
  /\{[^}]*\}|\[\s*\w+\s*".*?"\s*\]|[()]|(?<=\s)(?<result>\*|1\/2-1\/2|[012]-0|0-[12]|1-1)(?=\s+1\.)|[\d*]/g;

/** Cuts PDN into the texts of its games. The PDN parser drops comments and variations, so it cannot give those. */
function splitPdn(text: string): string[] {
  const starts = [0];
  let hasMoves = false;
  let depth = 0;
  for (const { 0: token, index, groups } of text.matchAll(PDN_TOKEN)) {
    if (token.startsWith('[')) {
      if (hasMoves) starts.push(index);
      hasMoves = false;
      depth = 0;
    } else if (token === '(' || token === ')') depth += token === '(' ? 1 : -1;
    // A game with no tags starts after the result of the one before.
    else if (groups?.result && depth <= 0) starts.push(index + token.length);
    else if (!token.startsWith('{')) hasMoves = true;
  }
  return starts.map((start, index) => text.slice(start, starts[index + 1]).trim());
}

async function* pdnGames({ file, encoding }: ImportRequest, onProgress: OnProgress): AsyncGenerator<Parsed> {
  const decoded = decodeWithWarnings(new Uint8Array(await file.arrayBuffer()), encoding);
  const parts = splitPdn(decoded.text.replace(/\r\n?/g, '\n'));
  for (const [index, part] of parts.entries()) {
    onProgress(index / parts.length);
    const games = CHECKERS_EXCHANGE.read(part);
    const headers = parsePdn(part);
    for (const [place, { transcript, warnings = [] }] of games.entries()) {
      const played = transcript.ok ? transcript.value : undefined;
      const [position, pdn] = played ? CHECKERS_EXCHANGE.write(played, played.moves.length) : [];
      const tag = (name: string): string | undefined => headers[place]?.tags.get(name.toLowerCase());
      yield {
        game: 'checkers',
        // If a part holds several games after all, the first keeps its text, and the rest are written afresh.
        text: place === 0 ? part : (pdn?.text ?? part),
        result: pgnResultOf(played?.outcome),
        position: position?.text,
        names: [tag('Black'), tag('White')],
        tag,
        error: transcript.ok ? undefined : messageOf(transcript.error),
        warnings: index + place === 0 ? [...decoded.messages, ...warnings] : warnings,
        isGame: Boolean(played?.moves.length || headers[place]?.tags.size),
      };
    }
  }
}
