import { fail, type Result } from '../../../core/result.ts';
import { lowerAscii, quote } from '../../../core/text.ts';
import { pgnMessage } from '../../../i18n/en/pgn.ts';
import { type MovePattern, movePatternsOf } from '../notation/move-pattern.ts';
import { findMove, parseChessMove } from '../notation/parse-move.ts';
import type { Position } from '../position/position.ts';
import type { Variant } from '../variant.ts';
import { ENGLISH, type Language, RUSSIAN } from './languages.ts';

/** The Cyrillic letters that people type for files, captures and castling, because they look like the Latin ones. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  а: 'a',
  с: 'c',
  е: 'e',
  х: 'x',
  о: 'o',
  А: 'A',
  Е: 'E',
  Х: 'X',
  О: 'O',
};
const LOOK_ALIKE = /[асехоАЕХО]/g;
/** A letter that has a destination after it is a piece, or else the file that a pawn starts from. */
const FIRST_LETTER = /^(?:[КK][РP]|\p{L})(?=[a-p]?\d{0,2}[-‐-―−]?[x×:]?[a-p]\d)/iu;
const PROMOTION = /(?<=\d[=/]?\(?|[a-p]=)\p{L}(?=\)?[+#]*$)/u;
/**
 * A capital that is a file and hardly ever a piece: in "D4", "C2-C4", a pawn's first step such as "D2d4", and "Exd5".
 */
const CAPITAL_FILE = /^[A-H]\d(?![a-hx:])|^[A-H](?:2[a-h]4|7[a-h]5)|^E[a-hx:\d]/;
/** No move is written with more characters. */
const MAX_MOVE_LENGTH = 32;
const MAX_CACHE_SIZE = 20_000;

/**
 * A written move, split around the two letters that depend on its language: `first` and `promotion`. Either may be
 * `''`.
 */
interface MoveParts {
  readonly first: string;
  readonly middle: string;
  readonly promotion: string;
  readonly end: string;
  /** Whether `first` could be a pawn's file, or the file of a starting square. */
  readonly hasPawnForm: boolean;
}

const cache = new Map<string, MoveParts>();

function partsOf(word: string): MoveParts {
  if (word.length > MAX_MOVE_LENGTH) return { first: '', middle: word, promotion: '', end: '', hasPawnForm: false };
  let parts = cache.get(word);
  if (parts) return parts;
  const text = word.replace(/\s/g, '').replace(LOOK_ALIKE, (letter) => LOOK_ALIKES[letter] as string);
  const first = FIRST_LETTER.exec(text)?.[0] ?? '';
  const rest = text.slice(first.length);
  const found = PROMOTION.exec(rest);
  const [promotion, index] = found ? [found[0], found.index] : ['', rest.length];
  const middle = rest.slice(0, index);
  const hasPawnForm = movePatternsOf(first + middle.replace(/[=/(]+$/, '')).some(isPawnOrSquare);
  parts = { first, middle, promotion, end: rest.slice(index + promotion.length), hasPawnForm };
  if (cache.size >= MAX_CACHE_SIZE) cache.clear();
  cache.set(word, parts);
  return parts;
}

/** Whether a word has the form of a move in some language. */
export function looksLikeMove(word: string): boolean {
  if (movePatternsOf(word).length > 0) return true;
  if (!/[Ѐ-ӿ]|^Kp/.test(word)) return false;
  const { first, middle, promotion, end } = partsOf(word);
  const latin = (letter: string): string => RUSSIAN.pieces.get(letter.toUpperCase()) ?? letter;
  return movePatternsOf(latin(first) + middle + latin(promotion) + end).length > 0;
}

/** How a game writes its pawn moves. It decides whether the C of "Cxd5" and the P of "Pf3" can stand for a pawn. */
interface PawnStyle {
  /** As in "E4", from a writer who uses capitals or a phone that adds them. */
  readonly hasCapitalFiles: boolean;
  /** As in "Pe4". */
  readonly hasPawnLetter: boolean;
}

export function pawnStyleOf(words: readonly string[]): PawnStyle {
  return {
    hasCapitalFiles: words.some((word) => CAPITAL_FILE.test(word)),
    hasPawnLetter: !words.some((word) => /^[a-h](?:\d|[x:][a-h])/i.test(word) && !/^[A-H][x:]/.test(word)),
  };
}

/** Reads moves that are written with the piece letters of one language. */
export class LocalizedNotation {
  readonly language: Language;
  private readonly style: PawnStyle;

  constructor(language: Language, style: PawnStyle = { hasCapitalFiles: false, hasPawnLetter: false }) {
    this.language = language;
    this.style = style;
  }

  /** As `parseChessMove`, in this language. */
  parse(position: Position, word: string): Result<number> {
    const { variant } = position;
    const { first, middle, promotion, end } = partsOf(word);
    const rest = middle + this.promotionOf(promotion) + end;
    if (first === '') return findMove(position, word, movePatternsOf(rest), []);

    const piece = this.pieceOf(first, variant);
    const asPiece = piece ? movePatternsOf(piece + rest).slice(0, 1) : [];
    const asPawn = this.mayBePawn(first) ? movePatternsOf(first + rest).filter(isPawnOrSquare) : [];
    // As with "bxc3" in English, a small letter is a file if the pawn's move is legal. A capital could be either.
    if (first === lowerAscii(first) && asPawn.length > 0) return findMove(position, word, [...asPawn, ...asPiece], []);
    if (asPiece.length + asPawn.length > 0) return findMove(position, word, [...asPiece, ...asPawn], asPawn);
    if (this.language === ENGLISH) return parseChessMove(position, /[Ѐ-ӿ]/.test(first) ? word : first + rest);
    return fail('unreadable-move', pgnMessage('pgn.unknown-letter', { move: quote(word), letter: first }));
  }

  /** Whether a word starts with a letter that is neither a piece nor a pawn's file here. */
  lacksLetterOf(word: string, variant: Variant): boolean {
    const { first, promotion, hasPawnForm } = partsOf(word);
    if (promotion !== '' && !this.pieceOf(this.promotionOf(promotion), variant, ENGLISH)) return true;
    if (first === '' || this.pieceOf(first, variant)) return false;
    return !this.mayBePawn(first) || !hasPawnForm;
  }

  /** The pieces that a word's letters stand for. Languages that agree on these for a whole game read it alike. */
  piecesIn(word: string, variant: Variant): string {
    const { first, promotion, hasPawnForm } = partsOf(word);
    // Nearly every "dxe5" is a pawn's move, and to count it as a queen's too would tell like languages apart.
    const isPawn = /^[a-p]$/.test(first) && hasPawnForm;
    return (isPawn ? '' : (this.pieceOf(first, variant) ?? '')) + this.promotionOf(promotion);
  }

  /** The English capital for a piece letter. A variant's own pieces keep their letters in every language. */
  private pieceOf(letter: string, variant: Variant, { pieces }: Language = this.language): string | undefined {
    const capital = letter.toUpperCase();
    const isVariantPiece = !'KQRBNP'.includes(capital) && variant.kindOfCapital(capital.charCodeAt(0)) !== 0;
    return pieces.get(capital) ?? (isVariantPiece ? capital : undefined);
  }

  /** Programs that translate piece letters often leave promotions in English, so those are read too. */
  private promotionOf(letter: string): string {
    return this.language.pieces.get(letter.toUpperCase()) ?? letter;
  }

  private mayBePawn(first: string): boolean {
    if (/^[Pp]$/.test(first)) return this.style.hasPawnLetter && !this.language.pieces.has('P');
    return /^[a-pE]$/.test(first) || (this.style.hasCapitalFiles && /^[A-O]$/.test(first));
  }
}

function isPawnOrSquare({ piece }: MovePattern): boolean {
  return piece === 'p' || piece === '';
}
