import { quote } from '../../../core/text.ts';
import { pgnMessage } from '../../../i18n/en/pgn.ts';
import type { Message } from '../../../i18n/message.ts';
import type { Variant } from '../variant.ts';
import type { PgnLine } from './game.ts';
import { ENGLISH, LANGUAGES, type Language, languageName, RUSSIAN } from './languages.ts';
import { LocalizedNotation, pawnStyleOf } from './localized-notation.ts';
import type { GameParser, WrittenMove } from './parser.ts';

// Decides which language a game's piece letters are in (a knight is N in English, S in German and C in French). The
// game is replayed in each language that has its letters, and the one that gets furthest without a bad move wins.

/** Parses one game again, with a notation. */
type ParseGame = (notation: LocalizedNotation) => GameParser;

export interface LanguageChoice {
  readonly parsed: GameParser;
  /** The languages to prefer if the next game of the file fits several. There are none after an English game. */
  readonly languages?: readonly Language[] | undefined;
  readonly warning?: Message | undefined;
}

/** One reading of a game, with all the languages that give this same reading. */
interface Candidate {
  readonly languages: readonly Language[];
  readonly notation: LocalizedNotation;
  readonly parsed: GameParser;
}

/**
 * How many moves must make sense only in another language before a game with English letters is read in it. A single
 * one, such as "2. Re2" for a king's move, is more likely a typing error.
 */
const MIN_REREAD_MOVES = 2;

/** Reads a game in the language that the user chose. `firstPass` is the game as the fast English parser read it. */
export function parseInLanguage(firstPass: GameParser, parse: ParseGame, language: Language): LanguageChoice {
  if (language === ENGLISH && replaysFully(firstPass)) return { parsed: firstPass };
  const parsed = parse(new LocalizedNotation(language));
  if (replaysFully(parsed)) return { parsed };
  // In English, no capital has to be kept apart from another language's piece.
  const style = language === ENGLISH ? { hasCapitalFiles: true, hasPawnLetter: true } : pawnStyleOf(wordsOf(parsed));
  return { parsed: parse(new LocalizedNotation(language, style)) };
}

/**
 * Reads a game in the language under which it replays. `recent` are the languages of the game before it. A game that
 * replays in English is parsed only once, unless it follows a game in another language.
 */
export function detectLanguage(firstPass: GameParser, parse: ParseGame, recent: readonly Language[]): LanguageChoice {
  const { variant } = firstPass.game;
  if (!variant) return { parsed: firstPass, languages: recent };
  if (replaysFully(firstPass) && !firstPass.hasAmbiguousCapital && recent.length === 0) return { parsed: firstPass };
  return new LanguageDetector(firstPass, parse, variant, recent).choose();
}

/** Tries one game in each language that has its letters, and compares the readings. */
class LanguageDetector {
  private readonly firstPass: GameParser;
  private readonly variant: Variant;
  private readonly recent: readonly Language[];
  private readonly written: readonly WrittenMove[];
  private readonly english: LocalizedNotation;
  /** The first move whose letter English does not have. */
  private readonly foreignWord: string | undefined;
  private readonly candidates: readonly Candidate[];

  constructor(firstPass: GameParser, parse: ParseGame, variant: Variant, recent: readonly Language[]) {
    this.firstPass = firstPass;
    this.variant = variant;
    this.recent = recent;
    this.written = parse(new LocalizedNotation(ENGLISH)).writtenMoves;
    const words = [...new Set(this.written.map(({ word }) => word))];
    const style = pawnStyleOf(words);
    this.english = new LocalizedNotation(ENGLISH, style);
    this.foreignWord = words.find((word) => this.english.lacksLetterOf(word, variant));
    const notations = LANGUAGES.map((language) => new LocalizedNotation(language, style));
    this.candidates = groupAlike(bestFitting(notations, words, variant), words, variant).map((group) => {
      const notation = group.find(({ language }) => recent.includes(language)) ?? (group[0] as LocalizedNotation);
      return { languages: group.map(({ language }) => language), notation, parsed: parse(notation) };
    });
  }

  /**
   * The reading that gets furthest is the best. For a bad game, this also reports the error at the move that is really
   * wrong.
   */
  choose(): LanguageChoice {
    const credible = this.candidates.filter((candidate) => this.isCredible(candidate));
    const furthest = Math.max(...credible.map(({ parsed }) => firstBadMoveOffset(parsed)));
    const finalists = credible.filter(({ parsed }) => firstBadMoveOffset(parsed) === furthest);
    const first = finalists[0] as Candidate;
    const recent = finalists.find((candidate) => this.isRecent(candidate));
    if (!replaysFully(first.parsed)) return this.chooseWhenNoneReplays(recent ?? first);
    // If both English and another credible language replay the game, as Dutch does for "Pf3", the other is more likely.
    return this.chooseAmongReplaying(
      recent ?? finalists.find((candidate) => !isEnglish(candidate)) ?? first,
      finalists,
    );
  }

  /** A game that has only English letters is English, unless there is evidence for another language. */
  private isCredible(candidate: Candidate): boolean {
    const { english, variant, written } = this;
    if (isEnglish(candidate) || this.foreignWord !== undefined || this.isRecent(candidate)) return true;
    const inEnglish = this.candidates.find(isEnglish)?.parsed ?? this.firstPass;
    // English seldom writes P for a pawn, and Dutch writes it for every knight.
    if (replaysFully(inEnglish)) return candidate.notation.language.pieces.has('P') && written.some(startsWithP);
    const reread = written.filter(
      ({ word, at }) =>
        at >= firstBadMoveOffset(inEnglish) &&
        at < firstBadMoveOffset(candidate.parsed) &&
        english.piecesIn(word, variant) !== candidate.notation.piecesIn(word, variant),
    );
    return reread.length >= MIN_REREAD_MOVES;
  }

  private isRecent({ languages }: Candidate): boolean {
    return languages.some((language) => this.recent.includes(language));
  }

  private chooseWhenNoneReplays(best: Candidate): LanguageChoice {
    const { firstPass, foreignWord, recent } = this;
    // A capital that only a pawn's move explains, as in "3. Dxe5", still replays in English.
    if (replaysFully(firstPass)) {
      const warning = foreignWord ? pgnMessage('pgn.pawn-or-piece', { move: quote(foreignWord) }) : undefined;
      return { parsed: firstPass, warning };
    }
    const replaying = this.candidates.find(({ parsed }) => replaysFully(parsed));
    const warning = replaying && pgnMessage('pgn.would-replay', { language: nameOf(replaying) });
    return { parsed: best.parsed, languages: recent, warning };
  }

  private chooseAmongReplaying(best: Candidate, finalists: readonly Candidate[]): LanguageChoice {
    const { parsed } = best;
    for (const other of finalists) {
      const difference = other === best ? undefined : firstDifference(parsed.game, other.parsed.game);
      if (!difference) continue;
      const [move, otherMove] = difference;
      const params = { language: nameOf(best), move, otherLanguage: nameOf(other) };
      const warning = otherMove
        ? pgnMessage('pgn.two-readings', { ...params, otherMove })
        : pgnMessage('pgn.shorter-reading', params);
      return { parsed, languages: this.recent, warning };
    }
    const languages = finalists.flatMap((candidate) => candidate.languages);
    const stillRecent = this.recent.filter((language) => languages.includes(language));
    if (stillRecent.length > 0) return { parsed, languages: stillRecent };
    if (languages.includes(ENGLISH)) return { parsed };
    if (this.foreignWord !== undefined) return { parsed, languages };
    const warning = pgnMessage('pgn.replays-only-as', { language: nameOf(best) });
    return { parsed, languages, warning };
  }
}

/** The notations that lack the fewest of a game's letters. */
function bestFitting(
  notations: readonly LocalizedNotation[],
  words: readonly string[],
  variant: Variant,
): LocalizedNotation[] {
  const misses = notations.map((notation) => words.filter((word) => notation.lacksLetterOf(word, variant)).length);
  const fewest = Math.min(...misses);
  const fitting = notations.filter((_, index) => misses[index] === fewest);
  // Latin letters are taken for their Russian look-alikes only if no other language has them.
  const isLatin = !words.some((word) => /^[КЛСФ]/i.test(word));
  return isLatin && fitting.length > 1 ? fitting.filter(({ language }) => language !== RUSSIAN) : fitting;
}

/** Groups the notations that would read some words alike, so that each reading is tried only once. */
function groupAlike(
  notations: readonly LocalizedNotation[],
  words: readonly string[],
  variant: Variant,
): LocalizedNotation[][] {
  const groups = new Map<string, LocalizedNotation[]>();
  for (const notation of notations) {
    const key = words.map((word) => notation.piecesIn(word, variant)).join();
    groups.set(key, [...(groups.get(key) ?? []), notation]);
  }
  return [...groups.values()];
}

/** The first move at which two readings of one game differ, as each of them has it. */
function firstDifference(ours: PgnLine, theirs: PgnLine): [string, string | undefined] | undefined {
  for (const [index, { san, variations = [] }] of ours.moves.entries()) {
    const other = theirs.moves[index];
    if (other?.san !== san) return [san, other?.san];
    for (const [variationIndex, variation] of variations.entries()) {
      const difference = firstDifference(variation, other.variations?.[variationIndex] ?? { moves: [] });
      if (difference) return difference;
    }
  }
  return undefined;
}

function replaysFully({ badMoveAt }: GameParser): boolean {
  return badMoveAt === undefined;
}

/** The offset of a reading's first bad move, or infinity if it has none. */
function firstBadMoveOffset({ badMoveAt }: GameParser): number {
  return badMoveAt ?? Number.POSITIVE_INFINITY;
}

function wordsOf({ writtenMoves }: GameParser): string[] {
  return writtenMoves.map(({ word }) => word);
}

function isEnglish({ languages }: Candidate): boolean {
  return languages.includes(ENGLISH);
}

function nameOf({ notation }: Candidate): Message {
  return languageName(notation.language.code);
}

function startsWithP({ word }: WrittenMove): boolean {
  return /^p/i.test(word);
}
