// Writes a review into the tree of the game that it is about.

import type { Rating } from '../bots/rating.ts';
import type { Comparison, Comparisons } from '../bots/review/compare.ts';
import { accuracyOf, type Judgement, judge } from '../bots/review/judgement.ts';
import { describeComparison, describeError } from '../bots/review/sentences.ts';
import { describeMoves } from '../core/moves.ts';
import { SEATS } from '../core/seat.ts';
import { analysisMessage } from '../i18n/en/analysis.ts';
import { englishOf } from '../i18n/message.ts';
import { labelAmong, sideName } from '../view/sentences.ts';
import type { Analysis } from './analysis.ts';
import { GLYPH_OF, moveGlyphOf, withMoveGlyph } from './glyphs.ts';
import type { MoveNode } from './move-tree.ts';
import { joinComments } from './tree-lines.ts';

/** In plies. The end of a longer line is mostly guesswork. */
const MAX_VARIATION_LENGTH = 10;

/** Marks each error of the main line, and adds the better move and the punishment as variations. */
export function annotateReview(analysis: Analysis, { moves, values }: Comparisons): void {
  const { game, root, rules } = analysis;
  const end = root.lineEnd;

  function addVariation(from: MoveNode, line: readonly string[]): void {
    let node = from;
    // A move after the last one would be taken for a move of the game.
    for (const move of line.slice(0, MAX_VARIATION_LENGTH)) {
      const played = node === end ? undefined : node.play(move);
      if (!played?.ok) return;
      node = played.value;
    }
  }

  function markError(node: MoveNode, comparison: Comparison, judgement: Judgement): void {
    const { seat, played, best } = comparison;
    const before = node.parent as MoveNode;
    const labelOf = labelAmong(describeMoves(rules, before.state));
    const sentences = describeComparison(comparison, labelOf, rules, { player: englishOf(sideName(game, seat)) });
    addComment(node, describeError(judgement, sentences).text);
    // An annotator's own verdict stays.
    node.glyphs = withMoveGlyph(node.glyphs, moveGlyphOf(node.glyphs) || GLYPH_OF[judgement]);
    addVariation(before, [best.move, ...(best.replies ?? [])]);
    if (!rules.secrets) addVariation(node, played.replies ?? []);
  }

  for (const [ply, node] of end.path.entries()) {
    const [comparison, value] = [moves[ply], values[ply + 1]];
    const judgement = comparison && judge(comparison);
    if (comparison && judgement) markError(node, comparison, judgement);
    const evaluation = value && rules.isWonByMate ? evaluationOf(value) : undefined;
    if (evaluation === undefined) continue;
    node.commands = [`[%eval ${evaluation}]`, ...node.commands.filter((command) => !command.startsWith('[%eval'))];
  }
  for (const seat of SEATS) {
    const accuracy = accuracyOf(moves, seat);
    if (accuracy === undefined) continue;
    const params = { side: sideName(game, seat), percent: Math.round(100 * accuracy) };
    addComment(root, analysisMessage('analysis.comment-accuracy', params).text);
  }
}

/** A game may be reviewed twice. */
function addComment(node: MoveNode, comment: string): void {
  if (!node.comment.includes(comment)) node.comment = joinComments(node.comment, comment);
}

/** As chess programs read it: pawns for White, or `#` and the moves to a mate. A mate on the board has none. */
function evaluationOf({ share, lead = 0, moves }: Rating): string | undefined {
  if (moves === undefined) return (lead / 100).toFixed(2);
  return moves === 0 ? undefined : `#${share === 1 ? moves : -moves}`;
}
