import type { GameInfo } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import { unwrap } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import { loadGames } from '../../games/catalogue.ts';
import { Match } from '../../match/match.ts';

export interface Exhibit extends GameInfo {
  readonly scene: Scene;
}

/** The position that pictures a game. One without an entry shows its start. */
const POSES: Readonly<Record<string, { readonly moves: string; readonly options?: OptionValues }>> = {
  connect4: { moves: 'd d e c c e f e d f b f g' },
  tictactoe: { moves: 'b2 a3 c3 a1 a2 c2' },
  gomoku: { moves: 'e4 e5 d5 f3 d4 f4 f5 d3 c4 b4 e6', options: { rows: 7, columns: 9 } },
  chess: { moves: 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O' },
  chess960: { moves: '', options: { arrangement: 105 } },
  battle: { moves: 'attack attack attack attack attack' },
};

/** Runs at build time, so that the home page pictures every game without loading any rules. */
export async function buildShowcase(): Promise<Exhibit[]> {
  return (await loadGames()).map((game) => {
    const pose = POSES[game.id];
    const match = unwrap(Match.create(game, { options: pose?.options }));
    for (const move of pose?.moves.match(/\S+/g) ?? []) unwrap(match.play(move));
    return { id: game.id, title: game.title, summary: game.summary, scene: match.scene };
  });
}
