import { createRules } from '../core/game.ts';
import type { OptionValues } from '../core/options.ts';
import { playThrough } from '../core/position.ts';
import { fail, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { loadGame } from '../games/catalogue.ts';
import { type Assessment, type AssessSettings, assess } from './assess.ts';
import { type BotSettings, type Choice, chooseMove } from './choose.ts';

export interface Tasks {
  readonly move: { readonly settings: BotSettings; readonly answer: Choice };
  readonly assess: { readonly settings: AssessSettings; readonly answer: Assessment };
}

/** A question for a bot, as plain data that can be posted to a worker. */
export interface Errand<Task extends keyof Tasks = keyof Tasks> {
  readonly game: string;
  readonly options: OptionValues;
  /** Move ids, chance outcomes included. */
  readonly moves: readonly string[];
  readonly task: Task;
  readonly settings: Tasks[Task]['settings'];
}

export async function runErrand({
  game: id,
  options,
  moves,
  task,
  settings,
}: Errand): Promise<Result<Choice | Assessment>> {
  const game = await loadGame(id);
  const rules = game ? createRules(game, options) : fail('no-game', `There is no game ${quote(id)}.`);
  if (!rules.ok) return rules;
  const state = playThrough(rules.value, moves);
  if (!state.ok) return state;
  return (task === 'move' ? chooseMove : assess)({ rules: rules.value, state: state.value }, settings);
}
