export { type CheckSettings, type CheckSummary, checkGame, GameCheckError } from './check-game.ts';
