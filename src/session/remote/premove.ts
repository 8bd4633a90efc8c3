import { parseCell } from '../../core/cell.ts';
import type { PositionView } from '../session.ts';

/** A move that was chosen during the other player's turn, to be played as soon as they have moved. */
export class Premove {
  readonly text: string;
  readonly picks: readonly string[];
  private readonly chosenAfter: readonly string[];

  constructor(text: string, picks: readonly string[], { history }: PositionView) {
    this.text = text;
    this.picks = picks;
    this.chosenAfter = history.map(({ id }) => id);
  }

  /** It lapses when the game ends, or when a move that it was chosen after is taken back. */
  hasLapsed({ status, history }: PositionView): boolean {
    return status.kind !== 'turn' || this.chosenAfter.some((id, ply) => history[ply]?.id !== id);
  }

  /**
   * What to play now that the turn has come. The picks may be the start of several moves: a promotion then takes the
   * first piece on offer, but a jump with several routes is left for the player to choose.
   */
  moveIn({ legalMoves }: PositionView): string | undefined {
    const { length } = this.picks;
    if (length === 0) return this.text;
    const fitting = legalMoves.filter(({ picks }) => this.picks.every((pick, index) => picks[index] === pick));
    const whole = fitting.find(({ picks }) => picks.length === length);
    const leavesCellToChoose = fitting.length > 1 && fitting.some(({ picks }) => picks.slice(length).some(parseCell));
    return whole?.id ?? (leavesCellToChoose ? undefined : (fitting[0]?.id ?? this.text));
  }
}
