import { defineGame } from '../src/index.ts';

/** Seat 0 hides a number, and seat 1 has two guesses. `changes` gets the sound rules, and replaces parts of them. */
export function guessGame(changes = () => ({})) {
  const sound = {
    initial: { secret: 0, guesses: [], isFound: false },
    status({ secret, guesses, isFound }) {
      if (isFound || guesses.length === 2) return { kind: 'over', winner: isFound ? 1 : 0, reason: 'guesses' };
      return { kind: 'turn', seat: secret === 0 ? 0 : 1 };
    },
    moves: (state) =>
      sound.status(state).kind === 'over' ? [] : [1, 2, 3, 4].filter((n) => !state.guesses.includes(n)),
    apply: (state, n) =>
      state.secret === 0
        ? { ...state, secret: n }
        : { ...state, guesses: [...state.guesses, n], isFound: n === state.secret },
    describe: (_, n) => ({ id: `${n}`, label: `${n}`, picks: [`${n}`] }),
    scene: ({ secret }) => ({ note: `The number is ${secret}.` }),
    secrets: {
      mask: (state, viewer) => (viewer === 0 || state.secret === 0 ? state : { ...state, secret: '?' }),
      sample(state, _, random) {
        const left = [1, 2, 3, 4].filter((n) => !state.guesses.includes(n));
        return state.secret === '?' ? { ...state, secret: left[Math.floor(random() * left.length)] } : state;
      },
      maskMove: ({ secret }, _, viewer) => (secret === 0 && viewer !== 0 ? 'a number' : undefined),
    },
  };
  const changed = changes(sound);
  const rules = {
    ...sound,
    ...changed,
    secrets: changed.secrets === null ? undefined : { ...sound.secrets, ...changed.secrets },
  };
  return defineGame({ id: 'guess', title: 'Guess', rules: () => rules });
}
