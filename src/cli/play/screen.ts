import { fillNames, type Scene } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import type { Viewer } from '../../core/secrets.ts';
import { plainText } from '../../core/text.ts';
import type { Series } from '../../match/series.ts';
import { drawScene } from '../terminal/draw.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** Shows the match to whoever is at the terminal, and only what they may know. */
export class Screen {
  private readonly series: Series;
  private readonly terminal: Terminal;
  private readonly people: readonly Seat[];
  /** Where two people share a game with secrets, the one who has the terminal. */
  private seated: Viewer = null;

  constructor(series: Series, terminal: Terminal, people: readonly Seat[]) {
    this.series = series;
    this.terminal = terminal;
    this.people = people;
  }

  get viewer(): Viewer {
    const [person = null, another] = this.people;
    return another === undefined ? person : this.seated;
  }

  get scene(): Scene {
    return this.series.match.seenBy(this.viewer).scene;
  }

  /** Whether the legal moves, or a hint, may be shown. */
  get isMovers(): boolean {
    const { status, rules } = this.series.match;
    return !rules.secrets || (status.kind === 'turn' && status.seat === this.viewer);
  }

  giveTo(seat: Seat): void {
    this.seated = seat;
  }

  /** Wipes away any player's secrets. */
  hide(): void {
    if (this.seated !== null) this.terminal.clear();
    this.seated = null;
  }

  draw(scene: Scene = this.scene): void {
    this.terminal.say(drawScene(scene, this.series.match.names, this.terminal.colour));
  }

  /** A sentence with the names put in, safe to print. */
  named(sentence: string): string {
    return plainText(fillNames(sentence, this.series.match.names));
  }
}
