import { basename } from 'node:path';
import { type Analysis, lineTo } from '../../analysis/analysis.ts';
import { annotateReview } from '../../analysis/annotate.ts';
import { writeAnalysis } from '../../analysis/notation.ts';
import { reviewGame } from '../../bots/blocking.ts';
import { compareMoves, findTurningPoints, type Reviewed, type TurningPoint } from '../../bots/review/compare.ts';
import { accuracyOf, judge, lossOf } from '../../bots/review/judgement.ts';
import { createRules, type Game } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import { SEATS } from '../../core/seat.ts';
import { plainText } from '../../core/text.ts';
import { englishOf } from '../../i18n/message.ts';
import { INVALID_INPUT, orExit, USAGE_ERROR } from '../exit.ts';
import { Output } from '../terminal/output.ts';
import { printError } from '../terminal/print.ts';
import { Progress } from '../terminal/progress.ts';
import { readGames } from './read-games.ts';

export interface ReviewFlags {
  readonly json?: boolean;
  readonly time?: number;
}

/** Prints each game as soon as it has been reviewed. A bad one is reported, and its legal part is still reviewed. */
export async function reviewFile(
  game: Game,
  file: string,
  options: OptionValues,
  { json, time }: ReviewFlags,
): Promise<void> {
  orExit(createRules(game, options), USAGE_ERROR);
  const games = await readGames(game, file, options);
  const [output, progress] = [new Output(), new Progress()];
  for (const [index, open] of games.entries()) {
    const opened = open();
    const problem = opened.ok ? opened.value.warnings.map(englishOf).join(' ') : opened.error.message;
    if (problem !== '') printError(`${file}: Game ${index + 1}: ${problem}`);
    if (!opened.ok || opened.value.isCut) process.exitCode = INVALID_INPUT;
    if (!opened.ok) {
      if (json) await output.write(`${JSON.stringify({ turningPoints: [], error: { message: problem } })}\n`);
      continue;
    }

    const { analysis, isCut } = opened.value;
    const place = `game ${index + 1} of ${games.length} in ${plainText(basename(file))}`;
    const reviewed = reviewGame(lineTo(analysis, analysis.root.lineEnd), {
      time,
      onProgress: (share) => progress.update(() => `Reviewing ${place}: ${Math.floor(100 * share)}%`),
    });
    progress.clear();
    const text = json
      ? JSON.stringify({ ...summaryOf(reviewed), ...(isCut && { error: { message: problem } }) })
      : annotated(analysis, reviewed);
    await output.write(`${text}\n`);
    await output.flush();
  }
  await output.flush();
}

function annotated(analysis: Analysis, reviewed: Reviewed): string {
  annotateReview(analysis, compareMoves(reviewed));
  return writeAnalysis({ ...analysis, tags: { ...analysis.tags, Annotator: analysis.tags?.Annotator ?? 'twoply' } })
    .text;
}

function summaryOf(reviewed: Reviewed): object {
  const { moves } = compareMoves(reviewed);
  const round = (share: number): number => Number(share.toFixed(2));
  const describe = (move: TurningPoint): object => ({
    ply: move.ply,
    played: move.played.move,
    best: move.best.move,
    seat: move.seat,
    judgement: judge(move),
    loss: round(lossOf(move)),
    punishment: move.played.replies ?? [],
  });
  return {
    turningPoints: findTurningPoints(reviewed).map(describe),
    errors: moves.flatMap((move) => (move && judge(move) ? describe(move) : [])),
    accuracy: SEATS.map((seat) => accuracyOf(moves, seat)).map((share) => (share === undefined ? null : round(share))),
  };
}
