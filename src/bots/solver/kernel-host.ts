import encoded from 'virtual:solver-kernel';
import { type ConnectState, ownerOf } from '../../games/connect/board.ts';
import { Budget } from '../budget.ts';
import { CELLS, COLUMNS } from './board.ts';

interface KernelExports {
  resetTable(bucketBits: number): number;
  probe(mover: bigint, other: bigint, ply: number, target: number): number;
  nodeCount(): number;
}

/** The little of it that is used here. Node's types leave it out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: KernelExports };
};

const BUCKET_BYTES = 16;

let compiled: object | undefined;

/** One instance of the WebAssembly kernel, with its table. */
export class Kernel {
  private readonly exports: KernelExports;
  private readonly bucketBits: number;
  private budget = new Budget();
  private charged = 0;

  constructor(tableMegabytes: number) {
    if (!(tableMegabytes >= 2 && tableMegabytes <= 1024)) {
      throw new RangeError(`The solver's table takes 2 to 1024 MB, not ${tableMegabytes}.`);
    }
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0)));
    this.exports = new WebAssembly.Instance(compiled, { host: { shouldStop: () => this.charge() } }).exports;
    this.bucketBits = Math.floor(Math.log2((tableMegabytes * 2 ** 20) / BUCKET_BYTES));
    this.forget();
  }

  get nodes(): number {
    return this.exports.nodeCount();
  }

  forget(): void {
    if (!this.exports.resetTable(this.bucketBits)) throw new RangeError("There is no room for the solver's table.");
  }

  /**
   * A bound on the mover's score: a lower one if it is at least `target`, and otherwise an upper one. `undefined` if
   * the budget runs out.
   */
  probe(state: ConnectState, target: number, budget: Budget): number | undefined {
    const discs = [0n, 0n] as [bigint, bigint];
    for (let cell = 0; cell < CELLS; cell++) {
      const seat = ownerOf(state, cell);
      if (seat !== undefined) discs[seat] |= 1n << BigInt((cell % COLUMNS) * 7 + Math.floor(cell / COLUMNS));
    }
    if (state.filled % 2 === 1) discs.reverse();
    this.budget = budget;
    const bound = this.exports.probe(...discs, state.filled, target);
    this.charge();
    return Math.abs(bound) > CELLS ? undefined : bound;
  }

  private charge(): boolean {
    const uncharged = this.nodes - this.charged;
    this.charged += uncharged;
    return this.budget.spend(uncharged);
  }
}
