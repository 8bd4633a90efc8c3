import type { Game } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { plainText } from '../../core/text.ts';
import { DEFAULT_MOVE_TIME_MS, type Player, STARTUP_TIMEOUT_MS, timeoutFor } from './player.ts';
import { Subprocess } from './subprocess.ts';
import type { Supervisor } from './supervisor.ts';
import { type Turn, timeFor } from './turn.ts';

export type UciOption = readonly [name: string, value: string];

/** The options that make an engine play a variant. Standard chess needs none. */
function optionsFor({ id }: Game): UciOption[] {
  if (id === 'chess') return [];
  return id === 'chess960' ? [['UCI_Chess960', 'true']] : [['UCI_Variant', id]];
}

/** An external chess engine (`uci:COMMAND`), driven through the Universal Chess Interface. */
export class UciPlayer implements Player {
  name = '';
  private readonly command: readonly string[];
  private readonly options: readonly UciOption[];
  private readonly time: number;
  private readonly supervisor: Supervisor | undefined;
  private child: Subprocess | undefined;
  private match: object | undefined;

  private constructor(
    command: readonly string[],
    options: readonly UciOption[],
    time: number,
    supervisor: Supervisor | undefined,
  ) {
    this.command = command;
    this.options = options;
    this.time = time;
    this.supervisor = supervisor;
  }

  static async start(
    game: Game,
    command: readonly string[],
    options: readonly UciOption[],
    time: number = DEFAULT_MOVE_TIME_MS,
    supervisor?: Supervisor,
  ): Promise<Result<Player>> {
    const player = new UciPlayer(command, [...optionsFor(game), ...options], time, supervisor);
    const child = await player.launch();
    if (!child.ok) player.close();
    return child.ok ? ok(player) : child;
  }

  async move(turn: Turn): Promise<Result<string>> {
    const child = this.child ? ok(this.child) : await this.launch();
    const answer = child.ok ? await this.ask(child.value, turn) : child;
    if (!answer.ok) this.close();
    return answer;
  }

  close(): void {
    this.child?.close(['quit']);
    this.child = undefined;
  }

  private async launch(): Promise<Result<Subprocess>> {
    const child = new Subprocess(this.command, this.supervisor);
    this.child = child;
    const declared = new Map<string, string>();
    child.send(['uci']);
    const greeted = await child.read(STARTUP_TIMEOUT_MS, (line) => {
      this.name ||= plainText(/^id name (.{1,60})/.exec(line)?.[1] ?? '');
      const [, option, type = ''] = /^option name (.*?) type (.*)/.exec(line.toLowerCase()) ?? [];
      if (option) declared.set(option, type);
      return line === 'uciok' || undefined;
    });
    if (!greeted.ok) return greeted;
    this.name ||= this.command.join(' ');
    for (const option of this.options) {
      const refusal = whyRefused(option, declared.get(option[0].toLowerCase()));
      if (refusal) return fail('bad-options', refusal);
    }
    child.send(this.options.map(([name, value]) => `setoption name ${name} value ${value}`));
    return ok(child);
  }

  private async ask(child: Subprocess, turn: Turn): Promise<Result<string>> {
    const { match, game, options } = turn;
    if (match !== this.match) {
      this.match = match;
      child.send(['ucinewgame', 'isready']);
      const ready = await child.read(STARTUP_TIMEOUT_MS, (line) => line === 'readyok' || undefined);
      if (!ready.ok) return ready;
    }
    const moves = turn.history.map(({ id }) => id);
    const start = game.exchange?.write({ options, moves: [] }, 0).find(({ format }) => format === 'FEN')?.text;
    child.send([
      `position fen ${start}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`,
      `go movetime ${timeFor(turn, this.time)}`,
    ]);
    return child.read(timeoutFor(this.time), (line) => /^bestmove\s*(\S*)/.exec(line)?.[1]);
  }
}

/**
 * Checks an option against the engine's declaration of it, which is what follows `type` in its `option` line, in lower
 * case. An engine silently ignores a bad option, and would then play at a different strength than the user meant.
 */
function whyRefused([name, value]: UciOption, declaration: string | undefined): string | undefined {
  if (declaration === undefined) return `has no option ${name}`;
  if (declaration.startsWith('check')) {
    return value === 'true' || value === 'false' ? undefined : `takes true or false for ${name}, not ${value}`;
  }
  const [, min, max] = /^spin\b.* min (\S+) max (\S+)/.exec(declaration) ?? [];
  if (min !== undefined) {
    const fits = value !== '' && Number(value) >= Number(min) && Number(value) <= Number(max);
    return fits ? undefined : `takes ${min} to ${max} for ${name}, not ${value}`;
  }
  const choices = declaration.split(' var ').slice(1);
  return choices.length === 0 || choices.includes(value.toLowerCase()) ? undefined : `has no ${name} ${value}`;
}
