export { type CheckSettings, type CheckSummary, checkGame, GameCheckError } from './check-game.ts';
export { perft } from './perft.ts';
