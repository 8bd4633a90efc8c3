import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';

/** One of the lines of play that an engine found. */
export interface Line {
  /** In centipawns, for the side to move at the start of the line. A mate scores `MATE_SCORE`. */
  readonly score: number;
  readonly moves: readonly string[];
}

export interface EngineSettings {
  /** The program and its arguments. */
  readonly command: readonly string[];
  /**
   * Whether to send the next positions while the engine is still searching. UCI does not promise that this works, but
   * it does with Stockfish and twoply. It saves time, and changes no result.
   */
  readonly queue: boolean;
}

const MATE_SCORE = 30_000;

/**
 * The searches are very shallow on purpose. What the net learns is the engine's static evaluation of the position at
 * the end of each line, and for that, many positions are worth more than deep ones.
 */
const DEPTH = 2;
const LINES = 4;

const INFO = /^info .*?(?:multipv (\d+) .*?)?score (cp|mate) (-?\d+) (?:.* )?pv (.+)/;

/** A UCI engine that labels positions. */
export class Engine {
  name = '';
  private readonly settings: EngineSettings;
  private readonly child: ChildProcessWithoutNullStreams;
  private unread = '';
  private failure: Error | undefined;
  private onChange: () => void = () => undefined;

  private constructor(settings: EngineSettings) {
    const [program = '', ...args] = settings.command;
    this.settings = settings;
    this.child = spawn(program, args);
    const stop = (reason: string): void => {
      this.failure ??= new Error(`The engine "${settings.command.join(' ')}" ${reason}.`);
      this.onChange();
    };
    this.child.on('error', (error) => stop(`could not be started: ${error.message}`));
    this.child.on('close', () => stop('ended before it had answered'));
    // A write to an engine that has ended fails too, which the line above reports.
    this.child.stdin.on('error', () => undefined);
    this.child.stderr.pipe(process.stderr);
    this.child.stdout.setEncoding('latin1').on('data', (text: string) => {
      this.unread += text;
      this.onChange();
    });
  }

  static async start(settings: EngineSettings): Promise<Engine> {
    const engine = new Engine(settings);
    engine.child.stdin.write('uci\n');
    engine.name = /^id name (.*)/m.exec(await engine.readThrough('uciok'))?.[1] ?? settings.command.join(' ');
    const options = ['UCI_Chess960 value true', 'Hash value 1', `MultiPV value ${LINES}`];
    engine.child.stdin.write(`${options.map((option) => `setoption name ${option}\n`).join('')}isready\n`);
    await engine.readThrough('readyok');
    return engine;
  }

  /** The best few lines from each position, the best first. */
  async analyse(fens: readonly string[]): Promise<Line[][]> {
    const requests = fens.map((fen) => `position fen ${fen}\ngo depth ${DEPTH}\n`);
    if (this.settings.queue) this.child.stdin.write(requests.join(''));
    const answers: Line[][] = [];
    for (const request of requests) {
      if (!this.settings.queue) this.child.stdin.write(request);
      answers.push(parseLines(await this.readThrough('bestmove')));
    }
    return answers;
  }

  close(): void {
    this.child.stdin.end('quit\n');
  }

  /** The engine's output up to the next occurrence of a word. */
  private async readThrough(word: string): Promise<string> {
    while (!this.unread.includes(word)) {
      if (this.failure) throw this.failure;
      await new Promise<void>((resolve) => {
        this.onChange = resolve;
      });
    }
    const end = this.unread.indexOf(word);
    const text = this.unread.slice(0, end);
    this.unread = this.unread.slice(end + word.length);
    return text;
  }
}

/** Reads a search's output backwards, since only its last report counts. */
function parseLines(output: string): Line[] {
  const lines: Line[] = [];
  for (const text of output.split('\n').reverse()) {
    const [, rank = '1', unit, value, moves] = INFO.exec(text) ?? [];
    if (moves === undefined) continue;
    const score = unit === 'cp' ? Number(value) : Math.sign(Number(value)) * MATE_SCORE;
    lines.unshift({ score, moves: moves.trim().split(' ') });
    if (rank === '1') break;
  }
  return lines;
}
