// A card game in which both players bid at once. The rules give that as two turns, and keep the first bid secret.
import {
  type BySeat,
  choose,
  defineGame,
  type Figure,
  type Rules,
  SEATS,
  type Seat,
  type Status,
  withSeat,
} from 'twoply';

const CARDS = [1, 2, 3, 4, 5, 6, 7];

/**
 * `prize` is 0 until it is drawn. The first `bid` stays in its owner's hand, since a missing card would give it away.
 */
type State = {
  prizes: number[];
  prize: number;
  hands: BySeat<number[]>;
  bid: number | '?' | null;
  scores: BySeat<number>;
};

const without = (cards: number[], card: unknown): number[] => cards.filter((each) => each !== card);
const bidder = (bid: State['bid']): Seat => (bid === null ? 0 : 1);
const figure = (seat: Seat, card: number): Figure => ({ seat, symbol: String(card), label: `card ${card}` });

function status({ hands, prize, bid, scores: [first, second] }: State): Status {
  if (hands[0].length > 0) return prize === 0 ? { kind: 'chance' } : { kind: 'turn', seat: bidder(bid) };
  const leader = first > second ? 0 : 1;
  return { kind: 'over', winner: first === second ? null : leader, reason: 'points' };
}

function labelOf({ prize, bid }: State, card: number): string {
  if (prize === 0) return `prize ${card}`;
  return typeof bid === 'number' ? `${card} against ${bid}` : `Bid ${card}`;
}

function apply(state: State, card: number): State {
  const { prizes, prize, hands, bid, scores } = state;
  if (prize === 0) return { ...state, prize: card, prizes: without(prizes, card) };
  if (bid === null) return { ...state, bid: card };
  const winner = Number(bid) > card ? 0 : 1;
  const won = bid === card ? scores : withSeat(scores, winner, scores[winner] + prize);
  return { prizes, prize: 0, hands: [without(hands[0], bid), without(hands[1], card)], bid: null, scores: won };
}

export default defineGame({
  id: 'goofspiel',
  title: 'Goofspiel',
  summary: 'Bid a card in secret for each prize. The higher bid takes it, and the most points win.',
  guide: {
    steps: [
      { text: 'You each hold the cards 1 to 7. In each round a prize is drawn, worth 1 to 7 points.' },
      { text: 'Both bid a card in secret. The higher card takes the prize.', picture: { moves: ['7', '6', '2'] } },
      { text: 'Equal bids take nothing, and each card is used once. After seven rounds, the most points win.' },
    ],
  },
  rules: (): Rules<State, number> => ({
    initial: { prizes: CARDS, prize: 0, hands: [CARDS, CARDS], bid: null, scores: [0, 0] },
    status,
    moves: ({ prizes, prize, hands, bid }) => (prize === 0 ? prizes : hands[bidder(bid)]),
    apply,
    describe: (state, card) => ({ id: String(card), label: labelOf(state, card), picks: [String(card)] }),
    scene: ({ prize, hands, scores }) => ({
      meters: SEATS.map((seat) => ({ seat, label: 'Points', value: scores[seat], max: 28 })),
      trays: SEATS.map((seat) => ({ seat, label: 'hand', pieces: hands[seat].map((card) => figure(seat, card)) })),
      note: prize === 0 ? undefined : `The prize is ${prize}.`,
    }),
    isSimultaneous: ({ bid }) => bid === null,
    secrets: {
      mask: (state, viewer) => (state.bid === null || viewer === 0 ? state : { ...state, bid: '?' }),
      sample: (state, _, random) => (state.bid === '?' ? { ...state, bid: choose(state.hands[0], random) } : state),
      maskMove: ({ prize, bid }, _, viewer) => (prize > 0 && bid === null && viewer !== 0 ? 'a sealed bid' : undefined),
    },
  }),
});
