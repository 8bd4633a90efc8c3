import { createRules, type Game, type Rules } from '../core/game.ts';
import type { OptionValues } from '../core/options.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { loadGame } from '../games/catalogue.ts';
import { botMessage } from '../i18n/en/bots.ts';
import { type Assessment, type AssessSettings, assessWith } from './assess.ts';
import { loadBuiltIns } from './built-ins.ts';
import { type BotMove, type BotSettings, chooseMoveWith } from './choose.ts';

/** The two things that a worker can be asked to do, each with its settings and its answer. */
export interface Tasks {
  readonly move: { readonly settings: BotSettings; readonly answer: BotMove };
  readonly assess: { readonly settings: AssessSettings; readonly answer: Assessment };
}

/** A question for a bot, as plain data that can be posted to a worker. */
export interface BotRequest<Task extends keyof Tasks = keyof Tasks> {
  readonly game: string;
  /** For a game that is not built in, the URL of a module whose default export it is. */
  readonly module?: string;
  readonly options: OptionValues;
  /** The state as the player to move may see it. */
  readonly state: unknown;
  readonly task: Task;
  readonly settings: Tasks[Task]['settings'];
}

/** The rules of the last request. A search goes on from what the last one has learnt only if the rules are the same. */
let last: { readonly game: Game; readonly key: string; readonly rules: Result<Rules> } | undefined;

/** Runs a request in this thread. It loads the request's game, unless the caller passes it as `loadedGame`. */
export async function answerBotRequest(request: BotRequest, loadedGame?: Game): Promise<Result<BotMove | Assessment>> {
  const { options, state, task, settings } = request;
  const loaded = await loadRequestedGame(request, loadedGame);
  if (!loaded.ok) return loaded;
  const game = loaded.value;
  const key = JSON.stringify(options);
  if (last?.key !== key || last.game !== game) last = { key, game, rules: createRules(game, options) };
  const { rules } = last;
  if (!rules.ok) return rules;
  const situation = { rules: rules.value, state };
  const isBelowMax = task === 'move' && 'level' in settings && (settings.level ?? 'max') !== 'max';
  const builtIns = await loadBuiltIns(rules.value, !isBelowMax);
  return task === 'move' ? chooseMoveWith(builtIns, situation, settings) : assessWith(builtIns, situation, settings);
}

export async function loadRequestedGame(
  { game: id, module }: Pick<BotRequest, 'game' | 'module'>,
  loadedGame: Game | undefined,
): Promise<Result<Game>> {
  const game = loadedGame ?? (await (module === undefined ? loadGame(id) : importGame(module)));
  return game ? ok(game) : fail('no-game', botMessage('bots.no-game', { game: quote(id) }));
}

async function importGame(url: string): Promise<Game | undefined> {
  return (await import(/* @vite-ignore */ url)).default;
}
