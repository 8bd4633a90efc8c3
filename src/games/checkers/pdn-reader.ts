import { checkersMessage } from '../../i18n/en/checkers.ts';
import { type Message, type PgnRecord, quote, RecordBuilder } from '../../index.ts';

/** A game of Portable Draughts Notation (PDN) as it is written. Its moves have not yet been checked for legality. */
export interface PdnGame {
  /** The tags, by their names in lower case, since some files write `SetUp` and others `Setup`. */
  readonly tags: Map<string, string>;
  /** The main line. */
  readonly moves: string[];
  /** The whole game, with its comments and variations. */
  readonly record?: PgnRecord;
  /** The first move number in it. A plain list of moves has none. */
  firstNumber?: number;
  /** The result or `*` that ends the moves. */
  terminator?: string;
  /** Why the main line could not be read past `moves`. */
  error?: Message;
}

const SQUARE = String.raw`(?:[a-h][1-8]|\d{1,3})`;
const TOKEN = new RegExp(
  [
    // Some programs do not escape the quotation marks in a value. It then runs to the first one before a bracket.
    String.raw`\[\s{0,9}(?<tag>\w{1,99})\s{0,9}"(?<value>(?:\\.|[^"\\\n]){0,1000}|.{0,200}?)"\s{0,9}\]`,
    // A comment that is never closed takes the rest of the text.
    String.raw`(?<comment>\{[^}]*\}?)`,
    String.raw`%.*|(?<glyph>\$\d+|\([!?]{1,9}\)|[!?]{1,2})|[,…]|\.{2,}`,
    // The results look like moves, but no move has square 0 or stays on square 1.
    String.raw`(?<terminator>\*|(?:1/2-1/2|½-½|[012]-0|0-[12]|1-1)(?![\dx-]))`,
    String.raw`(?<number>\d{1,4} ?\.+)`,
    // An asterisk right after a move marks it as forced, and does not end the game.
    String.raw`(?<move>${SQUARE}(?: ?[-‐-―−x×:] ?${SQUARE}|[a-h][1-8]){1,20})(?!\d)\*?`,
    '(?<bracket>[()])',
    String.raw`(?<other>[^\s(){]+)`,
  ].join('|'),
  'gi',
);

/** Splits a text into games, by the reading grammar of PDN 3.0. */
export function parsePdn(text: string): PdnGame[] {
  const games: PdnGame[] = [];
  let game: PdnGame | undefined;
  let builder = new RecordBuilder();
  let depth = 0;

  function endGame(): void {
    if (game && depth > 0) game.error ??= checkersMessage('checkers.open-variation');
    game = undefined;
    builder = new RecordBuilder();
    depth = 0;
  }

  for (const match of text.matchAll(TOKEN)) {
    const { tag, value = '', comment, glyph, terminator, number, move, bracket, other } = match.groups ?? {};
    const isUnclosed = comment !== undefined && !comment.endsWith('}');
    if (comment && !isUnclosed) builder.comment(comment.slice(1, -1));
    if (glyph) builder.glyph(glyph.replace(/[()]/g, ''));
    if (!(tag || terminator || number || move || bracket || other || isUnclosed)) continue;
    const name = tag?.toLowerCase();
    // Where a game lacks its terminator, the tags of the next one end it.
    if (name && game && (game.moves.length > 0 || game.error || game.tags.has(name))) endGame();
    if (!game) {
      // Some programs write both a result and an asterisk.
      if (terminator && games.length > 0) continue;
      game = { tags: new Map(), moves: [], record: builder.record };
      games.push(game);
    }

    const tagValue = value.replace(/\\(["\\])/g, '$1').trim();
    const moveText = move?.replaceAll(' ', '').replace(/[‐-―−]/g, '-') ?? '';
    if (tag) builder.record.tags[tag] = tagValue;
    if (bracket) builder.bracket(bracket);
    if (move && !game.error) builder.move(moveText);

    if (name) game.tags.set(name, tagValue);
    else if (isUnclosed) game.error ??= checkersMessage('checkers.open-comment');
    else if (bracket === '(') depth++;
    else if (depth > 0) depth -= bracket ? 1 : 0;
    else if (terminator) {
      game.terminator = terminator;
      endGame();
    } else if (number) game.firstNumber ??= Number.parseInt(number, 10);
    else if (!move) game.error ??= explainToken(match[0]);
    else if (!game.error) game.moves.push(moveText);
  }
  endGame();
  return games;
}

function explainToken(token: string): Message {
  if (/^\/FEN/i.test(token)) return checkersMessage('checkers.setup-among-moves');
  return checkersMessage('checkers.not-a-move', { text: quote(token) });
}
