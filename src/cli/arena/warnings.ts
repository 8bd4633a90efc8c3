import { describeCutShort } from '../cut-short.ts';

/** If fewer of the games than this share differ, the user is warned. */
const MIN_DISTINCT_SHARE = 0.75;

/** Watches games between bots for whatever makes their result less trustworthy than it looks. */
export class Warnings {
  private games = 0;
  private readonly distinct = new Set<string>();
  /** For each level, how many of its moves time has cut short. */
  private readonly cutShort = new Map<string, number>();

  /** `key` is equal for two games only if they have the same players in the same seats, options and moves. */
  add(key: string, isForfeit: boolean, cutShort: readonly string[]): void {
    this.games++;
    // A forfeit counts as a game of its own, even where its moves are the same as another's.
    this.distinct.add(`${isForfeit && this.games} ${key}`);
    for (const level of cutShort) this.cutShort.set(level, (this.cutShort.get(level) ?? 0) + 1);
  }

  describe(): string {
    const { size } = this.distinct;
    const warnings = [...this.cutShort].map(([level, moves]) =>
      describeCutShort(level, moves === 1 ? 'in one move' : `in ${moves} moves`),
    );
    if (size < this.games * MIN_DISTINCT_SHARE) {
      warnings.push(`Only ${size} of the games differ, so the error is larger than shown. Try --opening 2.\n`);
    }
    return warnings.join('');
  }
}
