import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { isLevel, LEVEL_TEXTS, type LevelText } from '../../bots/levels.ts';
import { DEFAULT_TABLE_MEGABYTES } from '../../bots/search/search-memory.ts';
import { quote } from '../../core/text.ts';
import { CHESS960, STANDARD, VARIANTS } from '../../games/chess/variants.ts';
import { readLines } from '../terminal/lines.ts';
import { printLine } from '../terminal/print.ts';
import { parseGo } from './go.ts';
import { parseUciPosition } from './position.ts';
import type { SearchRequest } from './worker.ts';

/** The options that take a whole number. */
const SPINS = {
  Hash: { default: DEFAULT_TABLE_MEGABYTES, min: 1, max: 1024 },
  MultiPV: { default: 1, min: 1, max: 256 },
} as const;
type SpinName = keyof typeof SPINS;

const OPTIONS = [
  ...Object.entries(SPINS).map(
    ([name, spin]) => `option name ${name} type spin default ${spin.default} min ${spin.min} max ${spin.max}`,
  ),
  `option name Level type combo default max ${LEVEL_TEXTS.map((level) => `var ${level}`).join(' ')}`,
  'option name UCI_Chess960 type check default false',
  `option name UCI_Variant type combo default chess ${VARIANTS.map(({ id }) => `var ${id}`).join(' ')}`,
];

/** Speaks UCI on the standard streams until `quit` or the end of input. */
export async function runEngine(name: string): Promise<void> {
  const worker = new Worker(new URL('../cli/uci/worker.js', import.meta.url));
  await once(worker, 'message');
  const engine = new Engine(name, worker);
  for await (const line of readLines(process.stdin)) {
    if (!engine.handleCommand(line.trim().split(/\s+/))) break;
  }
  await engine.finish();
  await worker.terminate();
}

class Engine {
  private readonly name: string;
  private readonly worker: Worker;
  /** The searches that have not yet given their move, the running one first. */
  private readonly requests: SearchRequest[] = [];
  private position: readonly string[] = ['startpos'];
  private gameNumber = 0;
  private level: LevelText = 'max';
  private variantId: string = STANDARD.id;
  private isChess960 = false;
  private readonly spins: Record<SpinName, number> = { Hash: SPINS.Hash.default, MultiPV: SPINS.MultiPV.default };

  constructor(name: string, worker: Worker) {
    this.name = name;
    this.worker = worker;
    worker.on('message', (line: string) => {
      printLine(line);
      if (line.startsWith('bestmove')) this.requests.shift();
    });
  }

  /**
   * Handles one line, and returns false after `quit`. As UCI asks, an unknown word is skipped and the rest is tried.
   */
  handleCommand([command, ...words]: readonly string[]): boolean {
    if (command === 'uci') this.identify();
    else if (command === 'isready') printLine('readyok');
    else if (command === 'setoption') this.setOption(words.join(' '));
    else if (command === 'ucinewgame') this.startGame();
    else if (command === 'position') this.setPosition(words);
    else if (command === 'go') this.go(words);
    else if (command === 'stop' || command === 'ponderhit' || command === 'quit') this.stop(this.requests);
    else if (words.length > 0 && command !== 'debug' && command !== 'register') return this.handleCommand(words);
    return command !== 'quit';
  }

  /**
   * At the end of input, stops the endless searches and waits for the others, so that piped commands get their answers.
   */
  async finish(): Promise<void> {
    this.stop(this.requests.filter(({ go }) => parseGo(go, true).isEndless || parseGo(go, false).isEndless));
    while (this.requests.length > 0) await once(this.worker, 'message');
  }

  private get variant(): string {
    return this.isChess960 && this.variantId === STANDARD.id ? CHESS960.id : this.variantId;
  }

  private identify(): void {
    for (const line of [`id name ${this.name}`, 'id author The twoply authors', ...OPTIONS, 'uciok']) printLine(line);
  }

  private startGame(): void {
    this.position = ['startpos'];
    this.gameNumber++;
  }

  private setOption(text: string): void {
    const [, name, value] = /^name (.*?)(?: value (.*))?$/.exec(text.toLowerCase()) ?? [];
    const spin = (Object.keys(SPINS) as SpinName[]).find((each) => each.toLowerCase() === name);
    if (spin) this.setSpin(spin, value ?? '');
    else if (name === 'level' && isLevel(value)) this.level = value;
    else if (name === 'uci_chess960') this.isChess960 = value === 'true';
    else if (name === 'uci_variant' && VARIANTS.some(({ id }) => id === value)) this.variantId = value as string;
    else printLine(`info string There is no such option or value: ${quote(text)}.`);
  }

  private setSpin(name: SpinName, text: string): void {
    const { min, max } = SPINS[name];
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) this.spins[name] = Number(text);
    else printLine(`info string ${name} takes ${min} to ${max}, not ${quote(text)}.`);
  }

  private setPosition(words: readonly string[]): void {
    this.position = words;
    const parsed = parseUciPosition(this.variant, words);
    if (!parsed.ok) printLine(`info string The position is refused. ${parsed.error.message}`);
  }

  private go(go: readonly string[]): void {
    const { variant, level, gameNumber, position } = this;
    const stop = new Int32Array(new SharedArrayBuffer(4));
    const { Hash: tableMegabytes, MultiPV: lines } = this.spins;
    const request: SearchRequest = { variant, level, tableMegabytes, lines, gameNumber, position, go, stop };
    this.requests.push(request);
    this.worker.postMessage(request);
  }

  private stop(requests: readonly SearchRequest[]): void {
    for (const { stop } of requests) {
      Atomics.store(stop, 0, 1);
      Atomics.notify(stop, 0);
    }
  }
}
