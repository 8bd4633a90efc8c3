// Pig shows a game with dice and no board. Each roll is a chance turn, whose moves are the faces of the die.
import { type BySeat, defineGame, type MoveInfo, opponent, type Rules, SEATS, type Seat, withSeat } from 'twoply';

type State = { scores: BySeat<number>; pot: number; turn: Seat; isRolling: boolean; die: number };
/** A number is what the die shows. */
type Move = 'roll' | 'hold' | number;

function apply(state: State, move: Move): State {
  const { scores, pot, turn } = state;
  const passed = { ...state, pot: 0, turn: opponent(turn), isRolling: false };
  if (move === 'roll') return { ...state, isRolling: true };
  if (move === 'hold') return { ...passed, scores: withSeat(scores, turn, scores[turn] + pot), die: 0 };
  return move === 1 ? { ...passed, die: 1 } : { ...state, pot: pot + move, isRolling: false, die: move };
}

function describe({ pot }: State, move: Move): MoveInfo {
  if (move === 'roll') return { id: move, label: 'Roll', picks: [move], help: 'Add a die to the pot. A 1 loses it.' };
  if (move === 'hold') return { id: move, label: `Hold ${pot}`, picks: [move], help: 'Score the pot, and pass.' };
  return { id: String(move), label: String(move), picks: [String(move)] };
}

export default defineGame({
  id: 'pig',
  title: 'Pig',
  summary: 'Roll as often as you dare, but a 1 loses all that you have not yet scored.',
  options: { goal: { kind: 'integer', label: 'Goal', default: 50, min: 10, max: 100 } },
  guide: ({ goal }) => ({
    steps: [
      { text: 'Roll the die as often as you like. Each roll is added to the pot.' },
      { text: 'Hold to score the pot and end your turn.', picture: { moves: ['roll', '6', 'roll', '5', 'hold'] } },
      { text: 'If you roll a 1, the pot is lost and your turn ends.' },
      { text: `The first to reach ${goal} points, counting the pot, wins.` },
    ],
  }),
  rules: ({ goal }): Rules<State, Move> => {
    const hasWon = ({ scores, pot, turn }: State): boolean => scores[turn] + pot >= goal;
    return {
      initial: { scores: [0, 0], pot: 0, turn: 0, isRolling: false, die: 0 },
      status(state) {
        if (hasWon(state)) return { kind: 'over', winner: state.turn, reason: `${goal} points` };
        return state.isRolling ? { kind: 'chance' } : { kind: 'turn', seat: state.turn };
      },
      moves(state) {
        if (hasWon(state)) return [];
        if (state.isRolling) return [1, 2, 3, 4, 5, 6];
        return state.pot > 0 ? ['roll', 'hold'] : ['roll'];
      },
      apply,
      describe,
      scene: ({ scores, pot, turn, die }) => ({
        meters: SEATS.map((seat) => {
          const tags = seat === turn && pot > 0 ? [`${pot} in the pot`] : [];
          return { seat, label: 'Score', value: scores[seat], max: goal, tags };
        }),
        ...(die > 0 && { note: `{${die === 1 ? opponent(turn) : turn}} rolled a ${die}.` }),
      }),
    };
  },
});
