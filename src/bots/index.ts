export { type Assessment, type AssessSettings, assess, type RatedMove, type Rating } from './assess.ts';
export type { Limits } from './budget.ts';
export { type BotMove, type BotSettings, chooseMove } from './choose.ts';
export { LEVELS, type Level } from './levels.ts';
export { describeValue, findTurningPoints, type Reviewed, type TurningPoint } from './review.ts';
export type { Situation } from './situation.ts';
export type { SolverSettings } from './solver/scorer.ts';
export { Connect4Solver } from './solver/solver.ts';
