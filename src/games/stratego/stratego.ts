import { defineGame, type Game, type Rules, SEATS, seededRandom } from '../../index.ts';
import { applyDeployment, suggestDeployment, swapPieces } from './deployment.ts';
import { evaluate } from './evaluation.ts';
import { strategoGuide } from './guide.ts';
import { applyPieceMove, listPieceMoves } from './moves.ts';
import { describeMove, parseStrategoMove } from './notation.ts';
import { SIDE_NAMES } from './ranks.ts';
import { strategoScene } from './scene.ts';
import { SECRETS } from './secrets.ts';
import { type Deployment, INITIAL_STATE, needsSetup, type StrategoMove, type StrategoState } from './state.ts';

/** The options of Stratego. */
export type StrategoOptions = {
  /** How many moves each side may make with no attack before the game is drawn. */
  readonly drawAfter: number;
};

/**
 * There are too many setups to list, so `moves` gives these few, for a program that only picks from the list. They come
 * from a fixed seed and are no secret, so people and the built-in bots get random ones instead.
 */
const LISTED_SETUPS = SEATS.map((seat) => {
  const random = seededRandom(seat);
  return Array.from({ length: 8 }, () => suggestDeployment(seat, random));
});

function moves(state: StrategoState): readonly StrategoMove[] {
  if (state.outcome) return [];
  return needsSetup(state, state.turn) ? (LISTED_SETUPS[state.turn] as Deployment[]) : listPieceMoves(state);
}

/** Stratego: capture the flag of an army whose ranks you cannot see. */
export const stratego: Game<StrategoOptions, StrategoState, StrategoMove> = defineGame({
  id: 'stratego',
  title: 'Stratego',
  summary: 'Find and capture the flag of an army whose ranks you cannot see.',
  sides: SIDE_NAMES,
  options: {
    drawAfter: {
      kind: 'integer',
      label: 'Draw limit',
      default: 100,
      min: 5,
      max: 200,
      help: 'The game is drawn after this many moves each with no attack.',
    },
  },
  guide: strategoGuide,
  rules: ({ drawAfter }): Rules<StrategoState, StrategoMove> => ({
    initial: INITIAL_STATE,
    status: ({ outcome, turn }) => (outcome ? { kind: 'over', ...outcome } : { kind: 'turn', seat: turn }),
    moves,
    apply: (state, move) => ('army' in move ? applyDeployment(state, move) : applyPieceMove(state, move, drawAfter)),
    describe: describeMove,
    parse: parseStrategoMove,
    scene: (state) => strategoScene(state, drawAfter),
    evaluate: (state) => evaluate(state, drawAfter),
    secrets: SECRETS,
    setup: {
      isDue: needsSetup,
      suggest: (_, seat, random) => suggestDeployment(seat, random),
      swap: (arrangement, first, second) => swapPieces(arrangement as Deployment, first, second),
    },
  }),
});
