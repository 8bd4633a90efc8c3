// Nim shows a game with an option, pieces that belong to neither player, an evaluation that gives perfect play, and a
// translation.
import { cellName, defineGame, opponent, type Rules, type Seat } from 'twoply';

type State = { heaps: number[]; turn: Seat };
/** A heap is a row. Touching a stone takes it, with all those to its right. */
type Move = { heap: number; keep: number };

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The player to move loses exactly when the nim-sum, which is the XOR of the heap sizes, is zero. */
function winnerWithBestPlay({ heaps, turn }: State): Seat {
  const nimSum = heaps.reduce((sum, size) => sum ^ size);
  return nimSum === 0 ? opponent(turn) : turn;
}

export default defineGame({
  id: 'nim',
  title: 'Nim',
  summary: 'Take a stone, with all those to its right. Whoever takes the last one wins.',
  options: { heaps: { kind: 'integer', label: 'Heaps', default: 3, min: 2, max: 6 } },
  guide: {
    steps: [
      { text: 'Each row is a heap of stones.', picture: {} },
      { text: 'On your turn, choose a stone. You take it, with all those to its right.', picture: { moves: ['c1'] } },
      { text: 'Whoever takes the last stone wins.' },
    ],
  },
  rules: (options): Rules<State, Move> => ({
    initial: { heaps: upTo(options.heaps).map((heap) => options.heaps + 2 - heap), turn: 0 },
    status: ({ heaps, turn }) =>
      heaps.some((size) => size > 0)
        ? { kind: 'turn', seat: turn }
        : { kind: 'over', winner: opponent(turn), reason: 'the last stone' },
    moves: ({ heaps }) => heaps.flatMap((size, heap) => upTo(size).map((keep) => ({ heap, keep }))),
    apply: ({ heaps, turn }, { heap, keep }) => ({ heaps: heaps.with(heap, keep), turn: opponent(turn) }),
    describe: ({ heaps }, { heap, keep }) => ({
      id: cellName(heap, keep),
      label: `${(heaps[heap] ?? 0) - keep} from row ${heap + 1}`,
      picks: [cellName(heap, keep)],
    }),
    scene: ({ heaps }) => ({
      board: {
        rows: options.heaps,
        columns: options.heaps + 2,
        pieces: heaps.flatMap((size, heap) =>
          upTo(size).map((stone) => ({ cell: cellName(heap, stone), seat: null, symbol: 'o', label: 'stone' })),
        ),
      },
    }),
    evaluate: (state) => (winnerWithBestPlay(state) === 0 ? 500 : -500),
  }),
  translations: {
    es: {
      'Take a stone, with all those to its right. Whoever takes the last one wins.':
        'Toma una piedra, con todas las de su derecha. Gana quien toma la última.',
      Heaps: 'Montones',
      'Each row is a heap of stones.': 'Cada fila es un montón de piedras.',
      'On your turn, choose a stone. You take it, with all those to its right.':
        'En tu turno, elige una piedra. Te la llevas, con todas las de su derecha.',
      'Whoever takes the last stone wins.': 'Gana quien toma la última piedra.',
      stone: 'piedra',
      '{count} from row {row}': '{count, plural, one {# piedra} other {# piedras}} de la fila {row}',
      'the last stone': 'la última piedra',
    },
  },
});
