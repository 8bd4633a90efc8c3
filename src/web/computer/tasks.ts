import { loadBuiltIns } from '../../bots/built-ins.ts';
import { answerBotRequest, type BotRequest, loadRequestedGame, type Tasks } from '../../bots/request.ts';
import { createRules, type Game } from '../../core/game.ts';
import type { Puzzle } from '../../core/puzzle.ts';
import type { Result } from '../../core/result.ts';
import type { PuzzleSettings } from '../../puzzles/generate.ts';

/** What the web app's worker can do: the bots' tasks, and finding the puzzles in one game of self-play. */
export interface WorkerTasks extends Tasks {
  readonly puzzles: { readonly settings: PuzzleSettings; readonly answer: Puzzle[] };
}

export interface WorkerRequest<Task extends keyof WorkerTasks = keyof WorkerTasks>
  extends Omit<BotRequest, 'task' | 'settings'> {
  readonly task: Task;
  readonly settings: WorkerTasks[Task]['settings'];
}

export async function answerWorkerRequest(request: WorkerRequest, loadedGame?: Game): Promise<Result<unknown>> {
  if (request.task !== 'puzzles') return answerBotRequest(request as BotRequest, loadedGame);
  const game = await loadRequestedGame(request, loadedGame);
  if (!game.ok) return game;
  const rules = createRules(game.value, request.options);
  if (!rules.ok) return rules;
  const [builtIns, { puzzlesOfGame }] = await Promise.all([
    loadBuiltIns(rules.value),
    import('../../puzzles/collect.ts'),
  ]);
  return puzzlesOfGame(builtIns, game.value, request.options, request.settings as PuzzleSettings);
}
