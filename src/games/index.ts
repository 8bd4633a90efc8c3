export { battle } from './battle/battle.ts';
export type { BattleMove, BattleOptions, BattleState } from './battle/fighter.ts';
export { GAME_IDS, loadGame, loadGames } from './catalogue.ts';
export type { ChessOptions, ChessState } from './chess/game/game.ts';
export { type Chess960Options, capablanca, chess, chess960, gardner, losalamos } from './chess/game/presets.ts';
export type { ConnectMove, ConnectOptions, ConnectState } from './connect/board.ts';
export { connect4, gomoku, type TicTacToeOptions, tictactoe } from './connect/presets.ts';
export { TicTacToeGame, type TicTacToePlayer } from './connect/tic-tac-toe-game.ts';
