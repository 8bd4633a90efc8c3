// Converts between a tree of moves and the nested lines in which PGN writes one.

import type { Ply } from '../core/game.ts';
import type { Annotated, PgnLine, PgnMove } from '../core/pgn-record.ts';
import { messageOf } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { analysisMessage } from '../i18n/en/analysis.ts';
import type { Message } from '../i18n/message.ts';
import type { MoveNode } from './move-tree.ts';
import { makeShapeCommands, parseShapes } from './shapes.ts';

const COMMAND = /\[%\w+\s[^\]]*\]/g;

/** Adds a line with its variations to a tree. It returns a warning for each line that it had to cut short. */
export function addLine(root: MoveNode, line: PgnLine): Message[] {
  const warnings: Message[] = [];

  function addMoves(from: MoveNode, { moves, afterwards }: PgnLine, preface: readonly string[]): void {
    let node = from;
    for (const [index, move] of moves.entries()) {
      const played = node.play(move.san);
      if (played.ok) annotate(played.value, move);
      if (played.ok && index === 0) played.value.preface = joinComments(played.value.preface, ...preface);
      // The variations come second, so that the move that they replace stays the first child.
      for (const variation of move.variations ?? []) addMoves(node, variation, variation.comments ?? []);
      if (!played.ok) {
        warnings.push(
          analysisMessage('analysis.line-cut', { move: quote(move.san), problem: messageOf(played.error) }),
        );
        return;
      }
      node = played.value;
    }
    annotate(node, { comments: [...(moves.length === 0 ? preface : []), ...(afterwards ?? [])] });
  }

  annotate(root, line);
  addMoves(root, line, []);
  return warnings;
}

function annotate(node: MoveNode, { glyphs = [], comments = [] }: Annotated): void {
  const { shapes, rest } = parseShapes(comments.join(' '));
  node.glyphs = [...new Set([...node.glyphs, ...glyphs])];
  node.shapes = [...node.shapes, ...shapes];
  node.commands = [...node.commands, ...(rest.match(COMMAND) ?? [])];
  node.comment = joinComments(node.comment, rest.replace(COMMAND, ''));
}

export function joinComments(...comments: readonly string[]): string {
  return comments
    .map((comment) => comment.trim())
    .filter(Boolean)
    .join(' ');
}

/** A whole tree as a line. `textOf` writes a move. */
export function lineOf(root: MoveNode, textOf: (ply: Ply) => string): PgnLine {
  function movesFrom(first: MoveNode | undefined): PgnMove[] {
    const moves: PgnMove[] = [];
    for (let node = first; node; node = node.children[0]) {
      const [main, ...others] = node.parent?.children ?? [];
      const variations = (node === main ? others : []).map((other) => ({
        ...(other.preface !== '' && { comments: [other.preface] }),
        moves: movesFrom(other),
      }));
      moves.push({
        san: textOf(node.ply as Ply),
        ...annotationsOf(node),
        ...(variations.length > 0 && { variations }),
      });
    }
    return moves;
  }
  return { ...annotationsOf(root), moves: movesFrom(root.children[0]) };
}

function annotationsOf({ glyphs, shapes, commands, comment, children }: MoveNode): Annotated {
  // A variation that has become the main line has no place for its preface but the comment before it.
  const text = joinComments(...commands, ...makeShapeCommands(shapes), comment, children[0]?.preface ?? '');
  return { ...(glyphs.length > 0 && { glyphs: [...glyphs] }), ...(text !== '' && { comments: [text] }) };
}
