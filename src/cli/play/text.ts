// The longer texts that `twoply play` prints.

import type { GameInfo, MoveInfo, Ply } from '../../core/game.ts';
import { guideOf } from '../../core/guide.ts';
import { parseMove } from '../../core/moves.ts';
import { MARK_KINDS, type Mark, type Scene } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { plainText } from '../../core/text.ts';
import { englishOf } from '../../i18n/message.ts';
import type { Match } from '../../match/match.ts';
import type { PositionView } from '../../session/session.ts';
import { picksOnBoard } from '../../view/scene-parts.ts';
import { listRolls } from '../../view/sentences.ts';

const MAX_LISTED_MOVES = 40;

/** What a seat plays, to follow its name: " (Red)". */
export function sideNote(game: GameInfo, seat: Seat): string {
  const side = game.sides?.[seat];
  return side ? ` (${side})` : '';
}

export function scoreLine({ names: [first, second], score }: PositionView): string {
  return `Score: ${first} ${score.wins[0]}, ${second} ${score.wins[1]}, drawn ${score.draws}.`;
}

/** The legal moves: a line for each where they come with an explanation, and otherwise one list. */
export function listMoves(view: PositionView): string {
  const { legalMoves } = view;
  if (legalMoves.some(({ help }) => help)) {
    const width = Math.max(...legalMoves.map(({ id }) => id.length));
    return legalMoves.map(({ id, label, help }) => plainText(`  ${id.padEnd(width)}  ${help ?? label}`)).join('\n');
  }
  // A long list is cut, so the moves that the board does not show come first.
  const onBoard = picksOnBoard(view.scene);
  const isShown = ({ picks }: MoveInfo): number => Number(onBoard.has(picks[0] ?? ''));
  const listed = legalMoves
    .toSorted((a, b) => isShown(a) - isShown(b))
    .slice(0, MAX_LISTED_MOVES)
    .map((move) => plainText(typedAs(move, view)));
  const more = legalMoves.length - listed.length;
  const separator = listed.some((text) => text.includes(' ')) ? ',' : '';
  const words = listed.map((text, index) => (index < listed.length - 1 ? text + separator : text));
  return wrapWords(['Moves:', ...words, ...(more > 0 ? [`and ${more} more`] : [])]);
}

/**
 * A move of several picks has a label in the game's own notation, which is the better one to show if it can be typed.
 */
function typedAs({ id, label, picks }: MoveInfo, { rules, stateAt, history }: PositionView): string {
  if (picks.length < 2) return id;
  if (!/\s/.test(label)) return label;
  return rules.parse && rules.preview && parseMove(rules, stateAt(history.length), label).ok ? label : id;
}

/** Joins words by spaces, with a new line wherever the terminal would otherwise break one. */
function wrapWords(words: readonly string[]): string {
  const width = process.stdout.columns || Infinity;
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** Whether each legal move starts with a cell or a column, so that the board shows what to type. */
export function isPlayedOnBoard({ legalMoves, scene, rules }: PositionView): boolean {
  const onBoard = picksOnBoard(scene);
  // A move that needs a preview has several steps, and the board does not show how those are written.
  return !rules.preview && legalMoves.every(({ picks }) => onBoard.has(picks[0] ?? ''));
}

/** The chance outcomes among some plies, as one line. They are called rolls if the scene shows dice. */
export function rollLines(plies: readonly Ply[], { dice }: Scene): string[] {
  const rolls = plies.filter(({ seat }) => seat === null);
  return rolls.length > 0 ? [plainText(`${dice ? 'Rolled' : 'By chance'}: ${listRolls(rolls)}.`)] : [];
}

const MARK_HELP: Readonly<Record<Mark['kind'], string>> = {
  last: '( ) marks the last move',
  win: '[ ] marks a winning line',
  check: '! ! marks a piece in check',
};

/** It explains only the marks that are on the board now, and the commands that this game has a use for. */
export function helpText(view: PositionView): string {
  const { game, rules, scene, legalMoves, ownSeats, history } = view;
  const marks = MARK_KINDS.filter((kind) => scene.board?.marks?.some((mark) => mark.kind === kind));
  const commands = [
    history.some(({ seat }) => seat === null) ? 'undo takes back a move but not a roll' : 'undo takes back a move',
    rules.drawClaim ? 'draw claims or offers one' : ownSeats.length === 2 && 'draw offers one',
    'resign gives up',
  ];
  const lines = [
    game.summary,
    legalMoves.length > 0 && listMoves(view),
    marks.length > 0 && `On the board, ${marks.map((kind) => MARK_HELP[kind]).join(', and ')}.`,
    scene.board?.pieces.some(({ isDotted }) => isDotted) && "A ' after a piece stands for a dot on it.",
    `Commands: ${commands.filter(Boolean).join(', ')}, and quit leaves.`,
    ownSeats.length === 2 && 'Out of turn, type resign 1 if you moved first, and resign 2 if you moved second.',
    'Type hint for a good move, and review for the moves that changed the result.',
    game.guide && 'Type rules for how to play.',
    game.exchange && `Type export for the game as ${game.exchange.formats.join(' and ')}.`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** The text of the game's guide, without its pictures. */
export function rulesText({ game, options }: Match): string {
  const { steps, legend = [] } = guideOf(game, options);
  const lines = [
    ...steps.map(({ text }, index) => `${index + 1}. ${englishOf(text)}`),
    ...legend.map(({ piece, name, count, text }) => {
      const details = `${count === undefined ? '' : ` x${count}`}${text ? `: ${englishOf(text)}` : ''}`;
      return `${piece.symbol.padStart(5)}  ${englishOf(name)}${details}`;
    }),
  ];
  return lines.map((line) => wrapWords(plainText(line).split(' '))).join('\n');
}

export function exportText({ game, transcript, damage }: Match): string {
  try {
    const texts = game.exchange?.write(transcript, transcript.moves.length) ?? [];
    return texts.map(({ text }) => text.trimEnd()).join('\n\n');
  } catch (error) {
    // A read-only match may hold options or moves that its game's notation was never meant to get.
    if (!damage) throw error;
    return `This game cannot be exported. ${plainText(damage.message)}`;
  }
}
